package dev.typeathon.ui.care;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.typeathon.command.players.Slip;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Parts;
import java.util.List;

/** One-time passwords, laid out to be printed and cut apart. */
final class SlipSheet extends Div {
    @Tag("print-button")
    @JsModule("context://js/admin/print-button.js")
    static final class PrintButton extends Component {}

    SlipSheet(List<Slip> slips, Site site) {
        addClassName("stack");
        if (slips.isEmpty()) {
            add(Parts.empty("There are no slips to print", "These students have their accounts already."));
            return;
        }
        Div sheet = Parts.box("slips");
        for (Slip slip : slips) {
            sheet.add(Parts.box(
                    "slip",
                    Parts.text("slip-holder", slip.fullName().isEmpty() ? slip.name() : slip.fullName()),
                    new Span(site.url() + "/login"),
                    Parts.row(Parts.text("muted", "Name"), Parts.text("slip-name", slip.name())),
                    Parts.row(Parts.text("muted", "Password"), Parts.text("slip-password", slip.password()))));
        }
        Div advice = Parts.box(
                "row spread not-printed",
                new Span(
                        "Print this sheet now: its passwords are not shown again. Each works once, to choose another."),
                new PrintButton());
        add(
                advice,
                sheet,
                AdminParts.unkeptUntilPrinted(
                        "The sheet of passwords is gone. If it was not printed, upload the same file again, and make new slips."));
    }
}
