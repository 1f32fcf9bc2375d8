package dev.typeathon.ui.content;

import com.vaadin.flow.component.Component;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Change;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Publication;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.command.content.Saved;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Notices;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The pack that a page is about. It holds no items: they are asked for anew, since others may be editing too. */
record OpenPack(Library library, Publishing publishing, PackKind kind, String name, boolean editable) {
    Contents latest() {
        return library.contents(kind, name);
    }

    /** Such as "question". */
    String noun() {
        return kind.label().substring(0, kind.label().length() - 1);
    }

    /** @param done what to tell the organiser if it changes anything, such as "Deleted." */
    Saved save(int seen, List<Change> changes, Collection<MediaFile> files, String done) {
        Saved saved = publishing.edit(
                kind, name, seen, changes, List.copyOf(files), Caller.current().author());
        long held = changes.stream().filter(change -> change.id() == null).count()
                - saved.added().size();
        tell(saved, held == 0 ? done : "%s The pack had %d of them already.".formatted(done, held));
        return saved;
    }

    void replace(Draft draft, Publication choices, int seen) {
        Saved saved = publishing.replace(draft, choices, seen);
        tell(saved, "Replaced %s, which has %s.".formatted(name, Listed.count(saved.size(), kind.label())));
    }

    void tryOut(Component owner, Question question, Map<String, MediaFile> unsaved) {
        Contents pack = latest();
        TryQuestion.open(
                owner,
                question,
                Objects.requireNonNull(pack.host()),
                Objects.requireNonNull(pack.background()),
                unsaved);
    }

    /** Whether it says that someone else's edition stands in the way. */
    static boolean isOvertaken(Refusal refusal) {
        return refusal.facts().containsKey("edition");
    }

    private static void tell(Saved saved, String done) {
        String others =
                saved.merged() ? " Someone else has edited this pack meanwhile, and their changes are kept too." : "";
        Notices.done(
                saved.changed()
                        ? "%s This is edition %d.%s".formatted(done, saved.edition(), others)
                        : "The pack is like that already, so nothing was saved.");
    }
}
