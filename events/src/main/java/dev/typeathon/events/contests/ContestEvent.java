package dev.typeathon.events.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Stored;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A contest's own stream. Its attempts are ordinary typing games, each in a stream of its own. */
public sealed interface ContestEvent extends DomainEvent {
    /**
     * @param attempts how many each player has; in a live race, its rounds
     * @param window none for a live race
     * @param nicknames whether a visitor may join with a nickname alone
     * @param author the organiser's id, or {@code operator}
     */
    @Stored(name = "contest.created", about = "An organiser set up a contest.")
    record Created(
            String code,
            String name,
            TypingMode mode,
            TypingSettings settings,
            int attempts,
            @Nullable Window window,
            boolean nicknames,
            String author)
            implements ContestEvent {}

    @Stored(name = "contest.text-drawn", about = "The text that everyone gets for one attempt was fixed.")
    record TextDrawn(int attempt, String text, @Nullable String source) implements ContestEvent {}

    @Stored(name = "contest.joined", about = "A player entered a contest.")
    record Joined(String player) implements ContestEvent {}

    @Stored(name = "contest.attempt-granted", about = "An organiser gave a player one more attempt.")
    record AttemptGranted(String player, int attempt, String author) implements ContestEvent {}

    /** @param deadline when the race stops waiting for those who have not finished */
    @Stored(name = "contest.round-started", about = "An organiser began the countdown to a live round's signal.")
    record RoundStarted(int round, Instant signal, Instant deadline, String author) implements ContestEvent {}

    @Stored(name = "contest.round-stopped", about = "An organiser ended a live round before everyone had finished.")
    record RoundStopped(int round, String author) implements ContestEvent {}

    @Stored(name = "contest.closed", about = "An organiser ended a contest for good.")
    record Closed(String author) implements ContestEvent {}
}
