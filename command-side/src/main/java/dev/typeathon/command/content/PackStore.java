package dev.typeathon.command.content;

import dev.typeathon.command.CommandResource;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import java.util.Optional;

/** What packs need from the store beside their streams. */
public interface PackStore extends CommandResource {
    /** Every publication, saved edition, change of availability and retirement after a position, in order. It is cheap however long the log is. */
    List<LoggedEvent> changesAfter(long position);

    Optional<MediaFile> media(String hash);

    /** Keeps these if, and only if, the events of the command that is being handled commit. */
    void keepWithCommand(List<MediaFile> files);
}
