package dev.typeathon.ui.content;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Change;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.command.content.Saved;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds or changes an item. Whatever refuses it, what was typed stays; if it is another's edit, that is shown too. */
final class ItemDialog extends Dialog {
    private final transient OpenPack pack;
    private final transient Listener listener;
    private final Div body = new Div();
    private final Paragraph problem = new Paragraph();
    private final Div theirs = Parts.box("pack-caution");
    private ItemFields fields;
    private transient List<Item> untouched;
    private @Nullable Integer id;
    private int seen;

    interface Listener {
        /** The organiser now works on this, and has seen it as it is in this edition. */
        void seen(String open, int edition);

        void saved(Saved saved);

        void closed();
    }

    /** @param id none for a new item */
    ItemDialog(OpenPack pack, @Nullable Integer id, int seen, Listener listener) {
        this.pack = pack;
        this.id = id;
        this.seen = seen;
        this.listener = listener;
        Item item = current(pack.latest()).orElse(null);
        if (id != null && item == null) {
            problem.setText("This %s is no longer in the pack.".formatted(pack.noun()));
        }
        fields = fieldsFor(item);
        untouched = fields.items();
        body.add(fields);
        problem.addClassName("problem");
        problem.getElement().setAttribute("role", "alert");
        theirs.setVisible(false);
        addClassName("pack-dialog");
        setHeaderTitle(id == null ? "Add to " + pack.name() : "Edit the " + pack.noun());
        add(Parts.box("stack", problem, theirs, body));
        addButtons();
        setCloseOnOutsideClick(false);
        addDialogCloseActionListener(escaped -> leaveIfUntouched());
    }

    private ItemFields fieldsFor(@Nullable Item item) {
        return switch (pack.kind()) {
            case QUESTIONS -> new QuestionFields(item == null ? null : item.asQuestion());
            case QUOTES -> new QuoteFields(item == null ? null : item.asQuote(), () -> save(false));
            case WORDS, CODES -> {
                String word = item == null ? "" : item.text();
                yield new WordFields(pack.kind(), id == null ? null : word, () -> save(false));
            }
        };
    }

    private void addButtons() {
        getFooter().add(AdminParts.resendable(Parts.button("Cancel", this::leave)));
        if (pack.kind() == PackKind.QUESTIONS) {
            getFooter().add(AdminParts.resendable(Parts.button("Try it", () -> attempt(this::tryOut))));
        }
        if (id == null && !(fields instanceof WordFields)) {
            getFooter().add(AdminParts.resendable(Parts.button("Save and add another", () -> save(true))));
        }
        getFooter().add(AdminParts.resendable(Parts.mainButton("Save", () -> save(false))));
    }

    private void tryOut() {
        pack.tryOut(body, Items.question(fields.items().get(0).asQuestion()), fields.files());
    }

    private void save(boolean another) {
        attempt(() -> {
            List<Change> changes =
                    fields.items().stream().map(item -> new Change(id, item)).toList();
            if (changes.isEmpty()) {
                throw new Refusal("Type a %s first.".formatted(pack.noun()));
            }
            Saved saved = pack.save(seen, changes, fields.files().values(), "Saved.");
            seen = saved.edition();
            listener.saved(saved);
            if (another) {
                fields = fieldsFor(null);
                untouched = fields.items();
                body.removeAll();
                body.add(fields);
            } else {
                leave();
            }
        });
    }

    private void attempt(Runnable action) {
        problem.setText("");
        try {
            action.run();
        } catch (Refusal refusal) {
            complain(refusal.onPage() + (OpenPack.isOvertaken(refusal) ? " " + catchUp() : ""));
        }
    }

    /** Shows what the other did, after which saving again is a choice. */
    private String catchUp() {
        Contents latest = pack.latest();
        Optional<Item> now = current(latest);
        seen = latest.edition();
        id = now.isPresent() ? id : null;
        listener.seen(id == null ? PackAddress.NEW_ITEM : id.toString(), seen);
        theirs.removeAll();
        now.ifPresent(item -> theirs.add(Parts.text("pack-caution-title", "Their version"), new ItemSummary(item)));
        theirs.setVisible(now.isPresent());
        return now.isPresent()
                ? "Yours is still below. Save again to put it in the place of theirs, or cancel to keep theirs."
                : "Yours is still below. Save again to put it back.";
    }

    private Optional<Item> current(Contents contents) {
        return Optional.ofNullable(id).flatMap(contents::entry).map(Entry::item);
    }

    private void leaveIfUntouched() {
        if (fields.items().equals(untouched)) {
            leave();
        } else {
            complain("Your changes are not saved yet. Choose Save or Cancel.");
        }
    }

    private void complain(String sentence) {
        problem.setText(sentence);
        problem.scrollIntoView();
    }

    private void leave() {
        close();
        removeFromParent();
        listener.closed();
    }
}
