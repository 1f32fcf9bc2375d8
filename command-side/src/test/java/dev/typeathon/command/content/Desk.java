package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.ItemEdit;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackEvent.EditionSaved;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One pack's stream, and the edits that are made to it, without a store. */
final class Desk {
    static final Media DOT = new Media("0".repeat(64), "image/png");

    final List<PackEvent> stream = new ArrayList<>();
    final Map<String, MediaFile> stored = new HashMap<>();
    Contents pack;

    Desk(PackKind kind, List<Item> items) {
        Host host = new Host(DOT, DOT, DOT);
        stream.addAll(
                items.isEmpty()
                        ? List.of(new EditionSaved(kind, "Pack", 1, 0, false, host, DOT, "p-1"))
                        : Edition.whole(kind, new PackName("Pack"), items, host, DOT, "p-1"));
        pack = Contents.of(stream);
    }

    static Item typed(String text, String... answers) {
        return Item.of(new Question(text, List.of(answers), List.of(), null));
    }

    static Item clicked(String text, String right, String... wrong) {
        return Item.of(new Question(text, List.of(right), List.of(wrong), null));
    }

    static List<Item> words(String spaced) {
        return Stream.of(spaced.split(" ")).map(Item::of).toList();
    }

    Saved edit(Change... changes) {
        return edit(pack.edition(), List.of(), changes);
    }

    Saved edit(int seen, List<MediaFile> files, Change... changes) {
        var media = new PackMedia(files, hash -> Optional.ofNullable(stored.get(hash)));
        Revision revision = new EditRules(pack, seen).edit(List.of(changes), media);
        revision.files(media).forEach(file -> stored.put(file.media().hash(), file));
        store(revision.events("p-1"));
        return revision.receipt(seen);
    }

    /** Gives the edits that it took. */
    List<ItemEdit> replace(int seen, List<Item> items) {
        Revision revision = new EditRules(pack, seen).replace(items, null, null);
        store(revision.events("p-1"));
        return revision.edits();
    }

    void store(List<PackEvent> events) {
        stream.addAll(events);
        pack = pack.after(events);
    }
}
