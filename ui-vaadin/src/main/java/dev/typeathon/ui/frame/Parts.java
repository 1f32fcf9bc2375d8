package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import java.nio.charset.StandardCharsets;
import org.springframework.web.util.UriUtils;

/** The pieces that pages are made of. Their look is in {@code theme.css}. */
public final class Parts {
    private Parts() {}

    public static Div box(String className, Component... children) {
        var box = new Div(children);
        box.addClassNames(className.split(" "));
        return box;
    }

    public static Span text(String className, String text) {
        var span = new Span(text);
        span.addClassNames(className.split(" "));
        return span;
    }

    /** A line that a screen reader speaks when it changes. Set the text node, which sends nothing if it is the same. */
    public static Div status(String className, Text text) {
        Div line = box(className, text);
        line.getElement().setAttribute("role", "status");
        return line;
    }

    public static Section card(String heading, Component... children) {
        var card = new Section(new H2(heading));
        card.addClassName("card");
        card.add(children);
        return card;
    }

    /** Controls side by side, which wrap on a narrow screen. */
    public static Div row(Component... children) {
        return box("row", children);
    }

    /** A large figure above its label. */
    public static Div figure(String value, String label) {
        return box("figure", text("figure-value", value), text("figure-label", label));
    }

    /** What stands where there is nothing to show yet, or where it cannot be shown. */
    public static Div empty(String headline, String advice) {
        return box("empty", text("empty-headline", headline), text("muted", advice));
    }

    public static NativeButton button(String label, Runnable action) {
        var button = new NativeButton(label, click -> action.run());
        button.addClassName("button");
        return button;
    }

    /** The one button of a form that Enter would mean. */
    public static NativeButton mainButton(String label, Runnable action) {
        NativeButton button = button(label, action);
        button.addClassName("primary");
        return button;
    }

    /** A whole page load, which works even when a restart or a long game has outlasted the session. */
    public static Anchor link(String href, String label) {
        var link = new Anchor(href, label);
        link.setRouterIgnore(true);
        return link;
    }

    /** A link to something that the API serves as a file. */
    public static Anchor download(String href, String label) {
        var link = new Anchor(href, label);
        link.addClassName("button");
        link.setRouterIgnore(true);
        link.getElement().setAttribute("download", true);
        return link;
    }

    /** Vaadin hands over a parameter as the address spells it. No name holds a percent sign, so twice does no harm. */
    public static String decoded(String segment) {
        try {
            return UriUtils.decode(segment, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return segment;
        }
    }

    public static String profileOf(String name) {
        return "/players/" + UriUtils.encodePathSegment(name, StandardCharsets.UTF_8);
    }
}
