package dev.typeathon.command.typing;

import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.events.typing.Idleness;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.MistakeMade;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One decision in the making. It plays keys ahead of the round, and collects the facts that follow from them. */
final class Lookahead {

    /** Every second is an event and a point of the result, so a stopwatch cannot run for ever. */
    static final Duration LONGEST_GAME = Duration.ofHours(3);

    /** A page that is left open goes on sending its clock, so the sweeper would never find its game silent. */
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(30);

    private final Started start;
    private final Passage passage;
    private final List<Key> stored;
    private final List<Key> taken = new ArrayList<>();
    private final List<TypingEvent> events = new ArrayList<>();
    private Progress progress;
    private boolean over;

    Lookahead(Started start, Passage passage, Progress progress, List<Key> stored) {
        this.start = start;
        this.passage = passage;
        this.progress = progress;
        this.stored = stored;
    }

    void press(Key key) {
        passTimeTo(key.millis() - 1);
        if (over) {
            return;
        }
        KeyOutcome outcome = take(key);
        if (outcome == KeyOutcome.WRONG && start.mode() == TypingMode.SUDDEN_DEATH) {
            finishAt(key.millis(), "mistake");
        } else if (progress.caret().word() == passage.size()) {
            finishAt(key.millis(), "text-done");
        }
    }

    /** Takes the promise that no further key is at or before this time. */
    void clock(long millis) {
        boolean onStopwatch = progress.origin() != null && start.settings().seconds() == null;
        if (onStopwatch && millis - progress.lastKey() > LONGEST_SILENCE.toMillis()) {
            abandon("silent");
        }
        passTimeTo(millis);
    }

    void abandon(String reason) {
        if (!over) {
            tickTo(progress.endOfSecond(0) + progress.elapsed());
            end(new Abandoned(start.player(), reason, Scores.result(progress, false), digest()));
        }
    }

    List<TypingEvent> events() {
        return List.copyOf(events);
    }

    private KeyOutcome take(Key key) {
        Caret caret = progress.caret();
        String expected = passage.expected(caret.word(), caret.place());
        KeyOutcome outcome = caret.press(key.key(), passage).outcome();
        add(new KeyPressed(stored.size() + taken.size(), key.millis(), key.key(), expected, caret.word(), outcome));
        taken.add(key);
        if (outcome == KeyOutcome.WRONG) {
            add(new MistakeMade(key.millis(), caret.word(), passage.word(caret.word()), expected, key.key()));
        }
        return outcome;
    }

    private void passTimeTo(long millis) {
        Long origin = progress.origin();
        if (over || origin == null) {
            return;
        }
        Integer limit = start.settings().seconds();
        if (limit != null && millis >= progress.endOfSecond(limit)) {
            finishAt(progress.endOfSecond(limit), "time-up");
        } else if (millis - origin > LONGEST_GAME.toMillis()) {
            abandon("too-long");
        } else {
            tickTo(millis);
        }
    }

    private void tickTo(long millis) {
        while (progress.endOfSecond(progress.seconds() + 1) <= millis) {
            add(Scores.nextTick(progress));
        }
    }

    private void finishAt(long millis, String reason) {
        tickTo(millis);
        boolean idle = Idleness.of(start, progress.elapsed(), progress.lastKey() - progress.endOfSecond(0));
        boolean ranked = !start.practice() && !idle && Modes.ranks(start.mode(), progress);
        end(new Finished(start.player(), reason, Scores.result(progress, true), ranked, digest()));
    }

    private String digest() {
        return KeyLedger.digest(Stream.concat(stored.stream(), taken.stream()).toList());
    }

    private void end(TypingEvent last) {
        add(last);
        over = true;
    }

    private void add(TypingEvent event) {
        events.add(event);
        progress = progress.after(event, passage);
    }
}
