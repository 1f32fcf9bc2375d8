package dev.typeathon.ui.frame;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.QueryParameters;
import dev.typeathon.query.Paging;
import java.util.function.IntConsumer;

/** The buttons under a long list, and the place in it. It is hidden while the list fits on one page. */
public final class Pager extends Div {
    private final Span place = Parts.text("muted", "");
    private final NativeButton back;
    private final NativeButton on;
    private int page;

    /** @param turnTo is given the page that is wanted, counted from 0 */
    public Pager(IntConsumer turnTo) {
        back = Parts.button("Previous", () -> turnTo.accept(page - 1));
        on = Parts.button("Next", () -> turnTo.accept(page + 1));
        addClassName("pager");
        getElement().setAttribute("data-repeatable", true);
        add(back, place, on);
        setVisible(false);
    }

    /** The page that an address asks for, counted from 0. One that is no number is the first. */
    public static int pageIn(QueryParameters query) {
        return query.getSingleParameter("page")
                .filter(number -> number.matches("[1-9][0-9]{0,5}"))
                .map(number -> Integer.parseInt(number) - 1)
                .orElse(0);
    }

    /** @param total the length of the whole list */
    public void show(Paging shown, int total) {
        page = shown.offset() / shown.limit();
        int last = Math.min(shown.offset() + shown.limit(), total);
        place.setText((shown.offset() + 1) + "–" + last + " of " + total);
        back.setEnabled(page > 0);
        on.setEnabled(last < total);
        setVisible(total > shown.limit() || page > 0);
    }
}
