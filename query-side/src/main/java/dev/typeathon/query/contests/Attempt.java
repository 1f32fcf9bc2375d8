package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.typing.TypingEvent.Started;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game of a contest, as far as the log has it. Whether it counts is in the contest's results. */
abstract class Attempt {
    private final String game;
    private boolean running = true;
    private @Nullable Instant finishedAt;

    Attempt(String game) {
        this.game = game;
    }

    static Attempt of(String game, GameStarted start) {
        return start instanceof Started typing ? new TypingAttempt(game, typing) : new BombAttempt(game);
    }

    /** Takes each event of the game. */
    abstract void play(DomainEvent event);

    final void evolve(DomainEvent event, Instant time) {
        if (event instanceof GameEnded) {
            running = false;
            finishedAt = event instanceof GameAbandoned ? null : time;
        }
        play(event);
    }

    final String game() {
        return game;
    }

    final boolean running() {
        return running;
    }

    /** When the server stored its finish. */
    final Optional<Instant> finishedAt() {
        return Optional.ofNullable(finishedAt);
    }
}
