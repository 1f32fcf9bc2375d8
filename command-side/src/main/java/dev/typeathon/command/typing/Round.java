package dev.typeathon.command.typing;

import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.CutOff;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.TypingResult;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
    private @Nullable CutOff cutOff;
    private @Nullable String endedByContest;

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
        return lookAhead(ahead -> {
            long last = cutOff == null ? Long.MAX_VALUE : cutOff.millis();
            keys.stream().filter(key -> key.millis() <= last).forEach(ahead::press);
            boolean past = (clock != null && clock > last) || keys.stream().anyMatch(key -> key.millis() > last);
            if (cutOff != null && past) {
                ahead.clock(last);
                ahead.abandon(cutOff.reason());
            } else if (clock != null) {
                ahead.clock(clock);
            }
        });
    }

    /** A game that has come past that moment already, or had not begun by then, has no keys to wait for. */
    List<TypingEvent> cutOff(long millis, String reason) {
        if (status != GameStatus.RUNNING || cutOff != null) {
            return List.of();
        }
        boolean past = progress.endOfSecond(0) + progress.elapsed() > millis;
        return past ? abandon(reason) : List.of(new CutOff(millis, reason));
    }

    Optional<String> cutOffReason() {
        return Optional.ofNullable(cutOff).map(CutOff::reason);
    }

    /** Whether it was cut off before the time limit that alone could finish it. */
    boolean cannotFinish() {
        Integer seconds = start.settings().seconds();
        return status == GameStatus.RUNNING
                && cutOff != null
                && seconds != null
                && cutOff.millis() < progress.endOfSecond(seconds);
    }

    List<TypingEvent> abandon(String reason) {
        return lookAhead(ahead -> ahead.abandon(reason));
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
            endedByContest = EndReason.isLabel(abandoned.reason()) ? abandoned.reason() : null;
        } else if (event instanceof CutOff cut) {
            cutOff = cut;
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
        return status == GameStatus.FINISHED
                ? new TypingReceipt(ledger.next(), status, result(), UnroundedResult.of(result(), progress), null)
                : new TypingReceipt(ledger.next(), status, null, null, endedByContest);
    }

    private List<TypingEvent> lookAhead(Consumer<Lookahead> moves) {
        if (status != GameStatus.RUNNING) {
            return List.of();
        }
        var ahead = new Lookahead(start, passage, progress, ledger.keys());
        moves.accept(ahead);
        return ahead.events();
    }
}
