package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.PackKind;
import java.util.List;
import java.util.Optional;

/** One of the places where the library finds packs. */
interface PackSource {
    List<Listing> list(PackKind kind);

    /** The packs that were begun empty, and that no game can use yet. */
    default List<Listing> unfinished(PackKind kind) {
        return List.of();
    }

    Optional<Contents> find(PackKind kind, String name);

    /** The name of a pack that it has, or has had. */
    Optional<String> spellingOf(PackKind kind, String name);

    boolean keepsForContests(PackKind kind, String name);

    Optional<MediaFile> media(String hash);
}
