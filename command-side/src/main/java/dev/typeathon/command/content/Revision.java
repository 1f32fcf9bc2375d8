package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The step from one edition to the next, as it was decided.
 *
 * @param items all that the pack then holds
 */
record Revision(
        Contents pack,
        List<ItemEdit> edits,
        List<Item> items,
        @Nullable Host host,
        @Nullable Media background) {
    boolean changes() {
        return !edits.isEmpty() || !Objects.equals(host, pack.host()) || !Objects.equals(background, pack.background());
    }

    /** What the pack would lack for a game; empty if nothing. */
    String lack() {
        return Contents.lackOf(pack.kind(), items);
    }

    List<PackEvent> events(String author) {
        if (!changes()) {
            return List.of();
        }
        return Edition.edited(
                edits,
                new EditionSaved(
                        pack.kind(),
                        pack.name(),
                        pack.edition() + 1,
                        items.size(),
                        lack().isEmpty(),
                        host,
                        background,
                        author));
    }

    /** The items that are new or changed. */
    List<Item> edited() {
        return edits.stream().flatMap(edit -> Stream.ofNullable(edit.item())).toList();
    }

    List<MediaFile> files(PackMedia media) {
        Set<String> used = PackMedia.usedBy(edited(), host, background);
        used.removeAll(PackMedia.usedBy(List.of(), pack.host(), pack.background()));
        return media.toKeep(used);
    }

    /** @param seen the edition that the organiser worked from */
    Saved receipt(int seen) {
        List<Integer> added = edits.stream()
                .map(ItemEdit::id)
                .filter(id -> id > pack.lastId())
                .toList();
        return new Saved(
                pack.edition() + (changes() ? 1 : 0),
                items.size(),
                changes(),
                added,
                changes() && seen < pack.edition());
    }
}
