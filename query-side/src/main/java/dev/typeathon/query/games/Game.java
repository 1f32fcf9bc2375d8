package dev.typeathon.query.games;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.reviews.ReviewStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A game that has ended.
 *
 * @param player the player or guest who played it
 * @param position the log position of its end, which gives the finishing order
 * @param finished false if it was abandoned
 * @param detail what its kind has to say about it
 * @param hidden whether it is private
 * @param wordList the one that its text is from, as a {@code NameKey}; none for a game that began as practice
 * @param setAside whether that list is marked as practice, so that the game counts as practice too
 */
public record Game<D>(
        String id,
        GameKind kind,
        String player,
        long position,
        Instant endedAt,
        boolean finished,
        @Nullable String contest,
        ReviewStatus standing,
        D detail,
        boolean hidden,
        @Nullable String wordList,
        boolean setAside) {

    /** A game that anyone can watch. */
    public Game(
            String id,
            GameKind kind,
            String player,
            long position,
            Instant endedAt,
            boolean finished,
            @Nullable String contest,
            ReviewStatus standing,
            D detail) {
        this(id, kind, player, position, endedAt, finished, contest, standing, detail, false, null, false);
    }

    public boolean counts() {
        return finished && standing.counts();
    }

    public Game<D> with(ReviewStatus changed) {
        return new Game<>(
                id, kind, player, position, endedAt, finished, contest, changed, detail, hidden, wordList, setAside);
    }

    public Game<D> asHidden() {
        return new Game<>(
                id, kind, player, position, endedAt, finished, contest, standing, detail, true, wordList, setAside);
    }

    public Game<D> withSetAside(boolean changed) {
        return new Game<>(
                id, kind, player, position, endedAt, finished, contest, standing, detail, hidden, wordList, changed);
    }
}
