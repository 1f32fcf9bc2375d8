package dev.typeathon.command.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.Merit;
import dev.typeathon.events.contests.Ruling;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What differs between the games when attempts are judged: their figures, and which of two is better. */
interface Yardstick<M extends Merit> {
    Class<M> kind();

    Comparator<M> bestFirst();

    /** Empty unless the game was finished and went far enough to rank. */
    Optional<M> measure(GameFacts game, RoundEnd end);

    /** The ruling on a game that has figures, if it did not end in time for them to count. */
    Optional<Ruling> ifTooLate(GameFacts game, M score, RoundEnd end);

    ContestEvent judged(AttemptId attempt, Ruling ruling, @Nullable M score, @Nullable Integer place);
}
