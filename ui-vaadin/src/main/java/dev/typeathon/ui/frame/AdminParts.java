package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.html.NativeButton;

/** Pieces with which a tab of {@code /admin} gets through a reload. */
public final class AdminParts {
    @Tag("unkept-content")
    @JsModule("context://js/admin/unkept-content.js")
    private static final class Unkept extends Component {}

    private AdminParts() {}

    /**
     * Has a button pressed again after the reload that follows a press in an ended session. Its label, the page's address
     * and the page's fields must say all that it means.
     */
    public static NativeButton resendable(NativeButton button) {
        button.getElement().setAttribute("data-resend", true);
        return button;
    }

    /** The button of one row among many, whose full label names the row. */
    public static NativeButton rowButton(String label, String row, Runnable action) {
        NativeButton button = Parts.button(label, action);
        button.add(Parts.text("visually-hidden", " " + row));
        button.setAriaLabel(label + " " + row);
        return resendable(button);
    }

    /**
     * An unseen mark, to put inside content that no reload can bring back.
     *
     * @param ifLost is said when the tab is next opened, if the page was left with the mark on it
     */
    public static Component unkept(String ifLost) {
        var mark = new Unkept();
        mark.getElement().setAttribute("data-if-lost", ifLost).setAttribute("hidden", true);
        return mark;
    }

    /** The same, and the browser asks before it leaves the page, until that has been printed. */
    public static Component unkeptUntilPrinted(String ifLost) {
        Component mark = unkept(ifLost);
        mark.getElement().setAttribute("data-ask", true);
        return mark;
    }
}
