package dev.typeathon.command.content;

import dev.typeathon.command.Command;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackEvent;
import dev.typeathon.events.content.PackKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be asked of a pack's stream. */
sealed interface PackCommand<R> extends Command<R> {
    PackKind kind();

    String name();

    @Override
    default String stream() {
        return PackName.streamOf(kind(), name());
    }

    record Publish(@Override PackKind kind, @Override String name, List<PackEvent> edition, List<MediaFile> files)
            implements PackCommand<Void> {}

    record Begin(
            @Override PackKind kind,
            @Override String name,
            Artwork artwork,
            boolean contestsOnly,
            List<MediaFile> files,
            String author)
            implements PackCommand<Void> {}

    /** @param seen the edition that the changes were made to */
    record Edit(
            @Override PackKind kind,
            @Override String name,
            int seen,
            List<Change> changes,
            List<MediaFile> files,
            String author)
            implements PackCommand<Saved> {}

    /**
     * @param seen the edition that is to be replaced; without one, whichever is the latest
     * @param artwork what it leaves out stays as it is
     */
    record Replace(
            @Override PackKind kind,
            @Override String name,
            @Nullable Integer seen,
            List<Item> items,
            Artwork artwork,
            boolean contestsOnly,
            List<MediaFile> files,
            String author)
            implements PackCommand<Saved> {}

    record SetAvailability(
            @Override PackKind kind, @Override String name, boolean contestsOnly, String author)
            implements PackCommand<Void> {}

    record Retire(@Override PackKind kind, @Override String name, String author) implements PackCommand<Void> {}

    /** Only a pack of questions has any. */
    record Artwork(@Nullable Host host, @Nullable Media background) {
        static final Artwork NONE = new Artwork(null, null);
    }
}
