package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Saved;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import org.jspecify.annotations.Nullable;

/** A pack's heading and actions above its items. It opens what its address says, and keeps the address up to date. */
final class PackEditor extends Div {
    private final transient OpenPack pack;
    private final Div heading = Parts.box("stack pack-heading");
    private final Div actions = Parts.box("pack-actions");
    private final Div panel = new Div();
    private final ItemList list;
    private transient PackAddress address;

    PackEditor(OpenPack pack, PackAddress asked, QuestionFigures figures) {
        this.pack = pack;
        address = asked;
        list = new ItemList(pack, asked, figures, this::listed, id -> open(Integer.toString(id)));
        addClassName("stack");
        add(heading, panel, list);
        list.refresh();
        // A dialog can open only on a page that is there.
        getElement().getNode().runWhenAttached(page -> showOpen());
    }

    private void listed(Contents contents, String search, int page) {
        keep(address.listing(search, page));
        Div facts = Parts.box(
                "pack-choices",
                Parts.text("muted", Listed.count(contents.size(), pack.kind().label())));
        facts.add(Parts.text("badge", pack.editable() ? "Edition " + contents.edition() : "Built in"));
        if (pack.library().keepsForContests(pack.kind(), pack.name())) {
            facts.add(Parts.text("badge", "Contests only"));
        }
        if (pack.kind() == PackKind.WORDS) {
            facts.add(new PracticeSwitch(
                    pack.publishing(), pack.name(), pack.library().isPractice(pack.kind(), pack.name())));
        }
        Anchor back = Parts.link("/" + PackAddress.PATH, "← All packs");
        back.addClassName("pack-back");
        heading.removeAll();
        heading.add(Parts.box("pack-title", back, new H1(pack.name()), facts), actions);
        offerActions(contents);
        if (!pack.editable()) {
            heading.add(Parts.text("muted", "It comes with the program, and cannot be changed. A copy of it can."));
        } else if (!contents.playable()) {
            heading.add(Parts.box(
                    "pack-caution",
                    new Text("Players are not offered this pack until it has %s. All that you save is kept."
                            .formatted(contents.lack()))));
        }
    }

    private void offerActions(Contents contents) {
        actions.removeAll();
        if (pack.editable()) {
            String label = pack.kind() == PackKind.WORDS || pack.kind() == PackKind.CODES
                    ? pack.kind().label()
                    : "a " + pack.noun();
            actions.add(
                    AdminParts.resendable(Parts.mainButton("Add " + label, () -> open(PackAddress.NEW_ITEM))),
                    AdminParts.resendable(Parts.button("Replace from a file", () -> open(PackAddress.REPLACE))));
        }
        if (contents.playable()) {
            NativeButton copy = AdminParts.resendable(Parts.button("Make a copy", () -> open(PackAddress.COPY)));
            copy.setClassName("primary", !pack.editable());
            actions.add(copy, Parts.download(address.download(), "Download"));
        }
    }

    private void focusOnActions() {
        actions.getElement().getChild(0).callJsFunction("focus");
    }

    private void open(String what) {
        keep(address.opening(what, pack.latest().edition()));
        showOpen();
    }

    private void showOpen() {
        String open = address.open();
        panel.removeAll();
        if (open.equals(PackAddress.COPY) && pack.latest().playable()) {
            var form = new StartForm(pack.publishing(), pack::kind, pack.name());
            showPanel("Make a copy", form);
            form.focus();
        } else if (pack.editable() && open.equals(PackAddress.REPLACE)) {
            showPanel("Replace from a file", new Replacement(pack, address.edition(), this::replaced));
        } else {
            panel.setVisible(false);
            list.setVisible(true);
            if (pack.editable()
                    && (open.equals(PackAddress.NEW_ITEM) || address.item().isPresent())) {
                showDialog();
            }
        }
    }

    private void showPanel(String title, Component content) {
        panel.add(Parts.card(title, content, Parts.row(AdminParts.resendable(Parts.button("Cancel", this::close)))));
        panel.setVisible(true);
        list.setVisible(false);
    }

    private void showDialog() {
        Integer id = address.item().orElse(null);
        var dialog = new ItemDialog(pack, id, address.edition(), new ItemDialog.Listener() {
            private @Nullable Integer worked = id;

            @Override
            public void seen(String open, int edition) {
                keep(address.opening(open, edition));
                list.refresh();
            }

            @Override
            public void saved(Saved saved) {
                if (saved.added().isEmpty()) {
                    list.refresh();
                } else {
                    worked = saved.added().get(saved.added().size() - 1);
                    list.showEnd();
                }
            }

            @Override
            public void closed() {
                keep(address.closed());
                if (!list.focusOn(worked)) {
                    focusOnActions();
                }
            }
        });
        // Inside the view, it is frozen with the view if the organiser's rights end.
        add(dialog);
        dialog.open();
    }

    private void replaced() {
        list.refresh();
        close();
    }

    private void close() {
        keep(address.closed());
        showOpen();
        focusOnActions();
    }

    private void keep(PackAddress now) {
        if (isAttached() && !now.equals(address)) {
            UI.getCurrent().getPage().getHistory().replaceState(null, now.location());
        }
        address = now;
    }
}
