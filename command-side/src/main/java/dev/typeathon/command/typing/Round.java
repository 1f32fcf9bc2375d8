package dev.typeathon.command.typing;

import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.TypingResult;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One typing game. Deciding changes nothing; only {@link #evolve} does. */
final class Round {

    private final Started start;
    private final Instant zero;
    private final Passage passage;
    private final KeyLedger ledger = new KeyLedger();
    private Progress progress;
    private GameStatus status = GameStatus.RUNNING;
    private @Nullable TypingResult result;

    /** @param created when the server made the game */
    Round(Started start, Instant created) {
        this.start = start;
        this.zero = Objects.requireNonNullElse(start.signal(), created);
        this.passage = new Passage(start.text(), !Modes.isClocked(start.mode()), TypingRules.of(start.rules()));
        this.progress = Progress.atStart(start.signal() != null);
    }

    /** Takes a batch of keys as it arrives, and returns the facts that follow from it. */
    List<TypingEvent> decide(KeyBatch batch, Instant now) {
        if (status != GameStatus.RUNNING) {
            return List.of();
        }
        return play(ledger.unseen(batch, Duration.between(zero, now).toMillis()), batch.clock());
    }

    /** The facts that follow from new keys, whenever they came. */
    List<TypingEvent> play(List<Key> keys, @Nullable Long clock) {
        keys.forEach(key -> Caret.mustBeKey(key.key()));
        return turn(turn -> {
            keys.forEach(turn::press);
            if (clock != null) {
                turn.clock(clock);
            }
        });
    }

    List<TypingEvent> abandon(String reason) {
        return turn(turn -> turn.abandon(reason));
    }

    void evolve(TypingEvent event) {
        progress = progress.after(event, passage);
        status = GameStatus.after(event);
        if (event instanceof KeyPressed key) {
            ledger.add(new Key(key.millis(), key.key()));
        } else if (event instanceof TimerTicked tick) {
            ledger.closeUpTo(progress.endOfSecond(tick.second()));
        } else if (event instanceof Finished finished) {
            result = finished.result();
        } else if (event instanceof Abandoned abandoned) {
            result = abandoned.result();
        }
    }

    Started start() {
        return start;
    }

    Progress progress() {
        return progress;
    }

    /** The final figures, or those so far. */
    TypingResult result() {
        return result == null ? Scores.result(progress, false) : result;
    }

    TypingReceipt receipt() {
        return new TypingReceipt(ledger.next(), status, status == GameStatus.FINISHED ? result : null);
    }

    private List<TypingEvent> turn(Consumer<Turn> moves) {
        if (status != GameStatus.RUNNING) {
            return List.of();
        }
        var turn = new Turn(start, passage, progress, ledger.keys());
        moves.accept(turn);
        return turn.events();
    }
}
