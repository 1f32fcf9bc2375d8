package dev.typeathon.ui.frame;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;

/** What stands in place of a page that cannot be shown. */
abstract class ErrorPage extends Div {
    final int show(int status, String headline, String advice) {
        removeAll();
        addClassName("page");
        var home = new Anchor("/", "Go and type");
        home.addClassNames("button", "primary");
        add(Parts.box(
                "empty",
                Parts.text("figure-value", String.valueOf(status)),
                new H1(headline),
                Parts.text("muted", advice),
                home));
        return status;
    }
}
