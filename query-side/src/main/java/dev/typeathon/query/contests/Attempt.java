package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.TypingResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game of a contest, as far as the log has it. */
final class Attempt {
    private static final double MILLIS_A_CHARACTER_AT_ONE_WPM = 12_000;
    private static final long SECOND = 1_000;

    private final String game;
    private final @Nullable Instant signal;
    private final boolean ownText;
    private final List<Integer> bySecond = new ArrayList<>();
    private int characters;
    private int keys;
    private long millis;
    private double wpm;
    private Outcome ending = Outcome.RUNNING;
    private @Nullable Mark score;
    private Instant storedAt = Instant.MIN;
    private ReviewStatus review = ReviewStatus.CLEAR;

    Attempt(String game, Started start) {
        this.game = game;
        this.signal = start.signal();
        this.ownText = start.practice();
    }

    /** Takes an event of the game, or a decision on it. Ticks give the exact count; right keys carry it on between them. */
    void evolve(LoggedEvent logged) {
        DomainEvent event = logged.event();
        review = review.after(event);
        if (event instanceof KeyPressed key) {
            keys++;
            millis = key.millis();
            characters += key.outcome() == KeyOutcome.RIGHT ? 1 : 0;
        } else if (event instanceof TimerTicked tick) {
            millis = tick.second() * SECOND;
            characters = tick.credited();
            wpm = tick.wpm();
            bySecond.add(characters);
        } else if (event instanceof Finished finished) {
            finish(finished, logged);
        } else if (event instanceof GameAbandoned) {
            ending = Outcome.ABANDONED;
        }
    }

    String game() {
        return game;
    }

    boolean running() {
        return ending == Outcome.RUNNING;
    }

    /** @param cutOff the last moment at which a result is taken */
    Outcome outcome(Instant cutOff) {
        if (ending != Outcome.COUNTED) {
            return ending;
        }
        if (storedAt.isAfter(cutOff)) {
            return Outcome.LATE;
        }
        if (review.counts()) {
            return Outcome.COUNTED;
        }
        return review == ReviewStatus.PENDING ? Outcome.PENDING : Outcome.VOIDED;
    }

    Optional<Mark> score(Instant cutOff) {
        return outcome(cutOff) == Outcome.COUNTED ? Optional.ofNullable(score) : Optional.empty();
    }

    Lane lane(String name, Instant cutOff, boolean forReplay) {
        return new Lane(name, characters, wpm, keys, millis, outcome(cutOff), forReplay ? List.copyOf(bySecond) : null);
    }

    private void finish(Finished finished, LoggedEvent logged) {
        TypingResult result = finished.result();
        millis = result.millis();
        wpm = result.wpm();
        characters = (int) Math.round(wpm * Math.max(millis, SECOND) / MILLIS_A_CHARACTER_AT_ONE_WPM);
        storedAt = logged.time();
        // An organiser's own text is practice to the boards, and yet is what this contest is about.
        ending = finished.ranked() || (ownText && keys > 0) ? Outcome.COUNTED : Outcome.SHORT;
        Instant finishedAt = signal == null ? storedAt : signal.plusMillis(millis);
        score = new Mark(game, wpm, result.accuracy(), finishedAt, logged.position());
    }
}
