package dev.typeathon.command.content;

import org.jspecify.annotations.Nullable;

/**
 * An organiser's choices for a draft.
 *
 * @param host the pack of questions whose host to borrow; without one, the draft's own or else the default pack's
 * @param background likewise
 * @param skipErrors whether to publish the good items of a file that also has faulty ones
 * @param contestsOnly whether to keep it for contests; if not, it stays as its last edition was
 * @param practice whether to mark a word list as practice; likewise
 */
public record Publication(
        PackName name,
        @Nullable String host,
        @Nullable String background,
        boolean skipErrors,
        boolean contestsOnly,
        boolean practice,
        String author) {
    public Publication(
            PackName name,
            @Nullable String host,
            @Nullable String background,
            boolean skipErrors,
            boolean contestsOnly,
            String author) {
        this(name, host, background, skipErrors, contestsOnly, false, author);
    }

    public Publication(
            PackName name, @Nullable String host, @Nullable String background, boolean skipErrors, String author) {
        this(name, host, background, skipErrors, false, author);
    }
}
