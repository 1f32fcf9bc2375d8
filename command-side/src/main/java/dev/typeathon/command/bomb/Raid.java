package dev.typeathon.command.bomb;

import dev.typeathon.command.games.Key;
import dev.typeathon.events.bomb.BombEnd;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombEvent.Defused;
import dev.typeathon.events.bomb.BombEvent.Dropped;
import dev.typeathon.events.bomb.BombEvent.KeyPressed;
import dev.typeathon.events.bomb.BombEvent.MistakeMade;
import dev.typeathon.events.bomb.BombEvent.Paused;
import dev.typeathon.events.bomb.BombEvent.Resumed;
import dev.typeathon.events.bomb.BombEvent.Started;
import dev.typeathon.events.bomb.BombEvent.TimerTicked;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of one moment of play: what a key does, and what time does.
 *
 * @param millis the time, on the axis of the keys, at which the position holds
 * @param ticked the whole seconds of the game's clock that have had their tick
 */
record Raid(int rules, Deck deck, Position position, long millis, boolean paused, long ticked) {
    static final String PAUSE = "pause";
    static final String RESUME = "resume";

    static Raid from(Started start) {
        return new Raid(
                start.rules(),
                start.deck(),
                start.position(),
                0,
                false,
                start.position().flown() / 1000);
    }

    String code() {
        return deck.codeAfter(position.defused());
    }

    long fallMillis() {
        return Difficulty.fallMillis(position.defused());
    }

    /** When the bomb reaches the city, unless a key comes first. A key at that very moment is in time. */
    long impact() {
        return millis + fallMillis() - position.fallen();
    }

    boolean landsBy(long time) {
        return !paused && impact() <= time;
    }

    BombResult result() {
        return new BombResult(position.score(), position.defused(), position.flown());
    }

    Dropped drop() {
        return new Dropped(millis, position.defused() + 1, code(), Plane.column(position.flown()), fallMillis());
    }

    /** The ticks that are due if no key comes up to this time. */
    List<BombEvent> ticksUpTo(long time) {
        if (paused) {
            return List.of();
        }
        var ticks = new ArrayList<BombEvent>();
        long last = at(Math.min(time, impact())).position.flown() / 1000;
        for (long second = ticked + 1; second <= last; second++) {
            long wait = second * 1000 - position.flown();
            ticks.add(new TimerTicked(millis + wait, second, position.fallen() + wait));
        }
        return ticks;
    }

    /** What follows from a key that comes before the impact. */
    List<BombEvent> press(int index, Key key) {
        BombKeyOutcome outcome = judge(key.key());
        var pressed = new KeyPressed(index, key.millis(), key.key(), outcome);
        return switch (outcome) {
            case IGNORED -> List.of(pressed);
            case CONTROL -> List.of(pressed, paused ? new Resumed(key.millis()) : new Paused(key.millis()));
            case WRONG -> List.of(pressed, new MistakeMade(key.millis(), code(), expected(), key.key()));
            case RIGHT -> position.typed() + 1 < codeLength() ? List.of(pressed) : defuse(pressed);
        };
    }

    Raid evolve(BombEvent event) {
        if (event instanceof KeyPressed key) {
            return at(key.millis()).count(key.outcome());
        } else if (event instanceof Defused defused) {
            return with(new Position(defused.score(), defused.bomb(), 0, 0, 0, position.flown()));
        } else if (event instanceof TimerTicked tick) {
            return new Raid(rules, deck, at(tick.millis()).position, tick.millis(), paused, tick.second());
        } else if (event instanceof Paused || event instanceof Resumed) {
            return new Raid(rules, deck, position, millis, event instanceof Paused, ticked);
        } else if (event instanceof BombEnd end) {
            return at(end.millis());
        }
        return this;
    }

    Raid evolve(List<BombEvent> events) {
        Raid raid = this;
        for (BombEvent event : events) {
            raid = raid.evolve(event);
        }
        return raid;
    }

    /** This raid at another time, with no key between. */
    Raid at(long time) {
        long passed = paused ? 0 : time - millis;
        var moved = new Position(
                position.score(),
                position.defused(),
                position.typed(),
                position.mistakes(),
                position.fallen() + passed,
                position.flown() + passed);
        return new Raid(rules, deck, moved, time, paused, ticked);
    }

    private BombKeyOutcome judge(String key) {
        if (key.equals(paused ? RESUME : PAUSE)) {
            return BombKeyOutcome.CONTROL;
        }
        if (paused || !counts(key)) {
            return BombKeyOutcome.IGNORED;
        }
        return Letters.same(key, expected()) ? BombKeyOutcome.RIGHT : BombKeyOutcome.WRONG;
    }

    /** A code without marks plays as under rules 1, and so does every game that was saved under them. */
    private boolean counts(String key) {
        return Letters.isLetter(key) || (rules >= 2 && Letters.isMark(key) && Letters.hasMarks(code()));
    }

    private List<BombEvent> defuse(KeyPressed last) {
        int score = position.score() + codeLength() - position.mistakes();
        var defused = new Defused(last.millis(), position.defused() + 1, code(), position.mistakes(), score);
        return List.of(last, defused, evolve(last).evolve(defused).drop());
    }

    private Raid count(BombKeyOutcome outcome) {
        return with(new Position(
                position.score(),
                position.defused(),
                position.typed() + (outcome == BombKeyOutcome.RIGHT ? 1 : 0),
                position.mistakes() + (outcome == BombKeyOutcome.WRONG ? 1 : 0),
                position.fallen(),
                position.flown()));
    }

    private Raid with(Position next) {
        return new Raid(rules, deck, next, millis, paused, ticked);
    }

    private int codeLength() {
        return code().codePointCount(0, code().length());
    }

    private String expected() {
        return Character.toString(code().codePointAt(code().offsetByCodePoints(0, position.typed())));
    }
}
