package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;

/** The packs, each with a link to its page. One that an organiser brought can be retired, and its questions kept for contests. */
final class OfferedPacks extends Div {
    private final transient Library library;
    private final transient Publishing publishing;

    OfferedPacks(Library library, Publishing publishing) {
        this.library = library.forContests();
        this.publishing = publishing;
        refresh();
    }

    void refresh() {
        var table = new Listed("Packs on offer", "Name", "Holds", "Use", "Status");
        table.addClassName("actionable");
        for (PackKind kind : PackKind.values()) {
            library.list(kind).forEach(pack -> addRow(table, pack, ""));
            library.unfinished(kind).forEach(pack -> addRow(table, pack, ", not offered yet"));
        }
        removeAll();
        add(table);
    }

    private void addRow(Listed table, Listing pack, String remark) {
        table.row(
                Parts.link(PackAddress.of(pack.kind(), pack.name()).href(), pack.name()),
                new Text(Listed.count(pack.size(), pack.kind().label()) + remark),
                use(pack),
                pack.shipped() ? Parts.text("badge", "Built in") : retireButton(pack));
    }

    private Component use(Listing pack) {
        if (pack.kind() == PackKind.WORDS) {
            return new PracticeSwitch(publishing, pack.name(), pack.practice());
        }
        return pack.kind() == PackKind.QUESTIONS && !pack.shipped() ? availability(pack) : new Text("");
    }

    private Component availability(Listing pack) {
        var contestsOnly = new Checkbox("Contests only", pack.contestsOnly());
        contestsOnly.setAriaLabel("Contests only: " + pack.name());
        contestsOnly.getElement().setAttribute("data-fields", pack.name());
        contestsOnly.addValueChangeListener(change -> setAvailability(pack, change.getValue()));
        return contestsOnly;
    }

    private void setAvailability(Listing pack, boolean contestsOnly) {
        publishing.setAvailability(
                pack.kind(), pack.name(), contestsOnly, Caller.current().author());
        Notices.done((contestsOnly ? "%s is kept for contests." : "Anyone can play %s.").formatted(pack.name()));
    }

    private Component retireButton(Listing pack) {
        NativeButton button = AdminParts.rowButton("Retire", pack.name(), () -> askToRetire(pack));
        button.addClassName("danger");
        return button;
    }

    private void askToRetire(Listing pack) {
        var dialog = new ConfirmDialog(
                "Retire %s?".formatted(pack.name()),
                "Players can no longer choose it. The games that used it stay as they are.",
                "Retire it",
                confirmed -> retire(pack),
                "Keep it",
                cancelled -> refresh());
        // Inside the view, it is frozen with the view if the organiser's rights end.
        add(dialog);
        dialog.open();
    }

    private void retire(Listing pack) {
        publishing.retire(pack.kind(), pack.name(), Caller.current().author());
        Notices.done("Retired %s.".formatted(pack.name()));
        refresh();
    }
}
