package dev.typeathon.command.content;

import dev.typeathon.command.Command;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackKind;
import java.util.List;

/** What can be asked of a pack's stream. */
sealed interface PackCommand extends Command<Void> {
    PackKind kind();

    String name();

    @Override
    default String stream() {
        return PackName.streamOf(kind(), name());
    }

    record Publish(@Override PackKind kind, @Override String name, List<PackEvent> edition, List<MediaFile> files)
            implements PackCommand {}

    record SetAvailability(
            @Override PackKind kind, @Override String name, boolean contestsOnly, String author)
            implements PackCommand {}

    record Retire(@Override PackKind kind, @Override String name, String author) implements PackCommand {}
}
