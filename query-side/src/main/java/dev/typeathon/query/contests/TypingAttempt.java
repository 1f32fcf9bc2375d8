package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.Score;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.Unrounded;
import java.util.ArrayList;
import java.util.List;

/** The keys of a typing attempt. */
final class TypingAttempt extends Attempt {
    private static final double MILLIS_A_CHARACTER_AT_ONE_WPM = 12_000;
    private static final long SECOND = 1_000;

    private final int textLength;
    private final List<Integer> bySecond = new ArrayList<>();
    private int characters;
    private int keys;
    private long millis;
    private int right;
    private double wpm;
    private Unrounded unrounded = new Unrounded(0, 0);

    TypingAttempt(String game, Started start) {
        super(game);
        this.textLength = start.text().codePointCount(0, start.text().length());
    }

    /** Ticks give the exact count; right keys carry it on between them. */
    @Override
    void play(DomainEvent event) {
        if (event instanceof KeyPressed key) {
            keys++;
            millis = key.millis();
            if (key.outcome() == KeyOutcome.RIGHT) {
                characters++;
                right++;
            }
        } else if (event instanceof TimerTicked tick) {
            millis = tick.second() * SECOND;
            characters = tick.credited();
            wpm = tick.wpm();
            unrounded = new Unrounded(Unrounded.speed(wpm, millis), tick.accuracy());
            bySecond.add(characters);
        } else if (event instanceof Finished finished) {
            millis = finished.result().millis();
            wpm = finished.result().wpm();
            unrounded = Unrounded.of(finished.result(), right);
            // Whoever has typed the whole text stands at the finishing line, typos or not.
            characters = finished.reason().equals("text-done")
                    ? textLength
                    : (int) Math.round(wpm * Math.max(millis, SECOND) / MILLIS_A_CHARACTER_AT_ONE_WPM);
        }
    }

    long millis() {
        return millis;
    }

    /** The figures behind those that the contest has recorded for it. */
    Unrounded behind(Score score) {
        return new Unrounded(
                Unrounded.behind(score.wpm(), unrounded.wpm()),
                Unrounded.behind(score.accuracy(), unrounded.accuracy()));
    }

    /** Its WPM at a time of the race, if no more keys came until then. */
    double speedAt(long raceMillis) {
        return running() ? characters * MILLIS_A_CHARACTER_AT_ONE_WPM / Math.max(raceMillis, SECOND) : wpm;
    }

    Lane lane(String name, Outcome outcome, boolean forReplay) {
        return new Lane(
                name,
                characters,
                wpm,
                keys,
                millis,
                outcome,
                forReplay ? List.copyOf(bySecond) : null,
                unrounded.wpm());
    }
}
