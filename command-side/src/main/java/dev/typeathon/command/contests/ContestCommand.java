package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.command.fairplay.ReviewGame;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.contests.ContestIds;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What can be asked of a contest. An author is an organiser's id, or {@code operator}. */
public sealed interface ContestCommand<R> extends Command<R> {
    /** Stands for the round that is next, or in play. */
    int WHICHEVER = 0;

    record SetUp(String code, Plan plan, String author) implements ContestCommand<Void> {
        @Override
        public String stream() {
            return ContestIds.ofCode(code);
        }
    }

    /** {@link SetUp}, for a typing contest. */
    record Create(String code, ContestPlan plan, String author) implements ContestCommand<Void> {
        public static Create underNewCode(ContestPlan plan, String author, RandomGenerator random) {
            return new Create(JoinCodes.draw(random), plan, author);
        }

        @Override
        public String stream() {
            return ContestIds.ofCode(code);
        }
    }

    record Join(@Override String stream, String player) implements ContestCommand<Void> {}

    record JoinByNickname(@Override String stream, String player) implements ContestCommand<Void> {}

    /** Changes nothing. Its reply is the command that uses the attempt, and that can succeed only once. */
    record Admit(@Override String stream, String player, int attempt) implements ContestCommand<StartTyping> {}

    /** Changes nothing. It finds the attempt that a player is in the middle of, or else admits them to their next. */
    record AdmitToNext(@Override String stream, String player) implements ContestCommand<Admission> {}

    /** @param start none if the game is under way */
    record Admission(String game, @Nullable Command<Void> start) {}

    record Grant(@Override String stream, String player, String author) implements ContestCommand<Void> {}

    /** @param round the next round's number, or {@link #WHICHEVER} */
    record StartRound(@Override String stream, int round, String author) implements ContestCommand<Void> {}

    /**
     * Stopping a round that has ended changes nothing.
     *
     * @param round its number, or {@link #WHICHEVER}
     */
    record StopRound(@Override String stream, int round, String author) implements ContestCommand<Void> {}

    record Close(@Override String stream, String author) implements ContestCommand<Void> {}

    /** Ends it for good, without a result. */
    record Cancel(@Override String stream, String author) implements ContestCommand<Void> {}

    record Rename(@Override String stream, String name, String author) implements ContestCommand<Void> {
        public Rename {
            name = Titles.checked("A contest", name);
        }
    }

    /** Changes nothing. Its reply is what a copy is made from. */
    record DescribeOriginal(@Override String stream) implements ContestCommand<ContestCopying.Original> {}

    record RemovePlayer(@Override String stream, String player, String author) implements ContestCommand<Void> {}

    record DecideLateResult(@Override String stream, String game, boolean counts, String author, String reason)
            implements ContestCommand<Void> {
        public DecideLateResult {
            reason = ReviewGame.checkedReason(reason);
        }
    }

    /**
     * Has the contest record what follows from the time, and from these players' games, reviews and accounts. Sending it
     * again changes nothing. The reply is when time alone may next change something, if ever.
     *
     * @param players none for everyone
     */
    record Settle(@Override String stream, @Nullable Set<String> players)
            implements ContestCommand<Optional<Instant>> {}
}
