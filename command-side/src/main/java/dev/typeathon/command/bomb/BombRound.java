package dev.typeathon.command.bomb;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Codes;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.command.games.RulesVersion;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombEvent.Abandoned;
import dev.typeathon.events.bomb.BombEvent.AttemptStarted;
import dev.typeathon.events.bomb.BombEvent.CutOff;
import dev.typeathon.events.bomb.BombEvent.Finished;
import dev.typeathon.events.bomb.BombEvent.KeyPressed;
import dev.typeathon.events.bomb.BombEvent.Saved;
import dev.typeathon.events.bomb.BombEvent.Started;
import dev.typeathon.events.bomb.BombEvent.Survived;
import dev.typeathon.events.bomb.BombEvent.TimerTicked;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.bomb.BombStart;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One bomb game, from its first drop to its end: which events follow from a request, and the state that they give. */
public final class BombRound {
    static final int RULES = 2;
    private static final int CODES_AHEAD = 20;

    /** As long as the fair-play checks forgive a drop in the connection. */
    private static final long WAIT_AFTER_IMPACT_MILLIS = 15_000;

    /** Shorter, because a room is waiting for its podium. */
    private static final long WAIT_AFTER_CUT_OFF_MILLIS = 5_000;

    private final BombStart start;
    private final Started started;
    private final KeyLedger ledger = new KeyLedger();
    private Raid raid;
    private GameStatus status = GameStatus.RUNNING;
    private @Nullable CutOff cutOff;

    BombRound(BombStart start) {
        this.start = start;
        started = start.setting();
        RulesVersion.mustBeKnown(GameKind.BOMB, started.rules(), RULES);
        raid = Raid.from(started);
    }

    /** The game that a whole stream holds. */
    public static BombRound of(List<LoggedEvent> stream) {
        var round = new BombRound((BombStart) stream.get(0).event());
        for (LoggedEvent logged : stream) {
            if (logged.event() instanceof BombEvent event) {
                round.evolve(event);
            }
        }
        return round;
    }

    static Started deal(String player, Codes pack, RandomGenerator random) {
        return new Started(
                player, pack.name(), DeactivationCodes.deal(pack, random), Position.START, null, null, RULES);
    }

    static Started load(String player, SaveShelved save) {
        return new Started(player, save.pack(), save.deck(), save.position(), save.name(), save.game(), RULES);
    }

    static AttemptStarted enter(StartBombAttempt seat) {
        return new AttemptStarted(seat.player(), seat.pack(), seat.deck(), seat.contest(), seat.signal(), RULES);
    }

    /** A stream's first events. A loaded game has no drop, because its bomb is in the air already. */
    List<BombEvent> open() {
        return isLoaded() ? List.of(started) : List.of((BombEvent) start, raid.drop());
    }

    /** @param serverMillis how long ago the game was created, or its round's signal was given, by the server's own count */
    List<BombEvent> decide(KeyBatch batch, long serverMillis) {
        // Even a game that was given up is refused, because every receipt has codes.
        if (isAttempt() && serverMillis < 0) {
            throw Refusal.conflict("This round has not begun. Wait for the signal.");
        }
        if (status != GameStatus.RUNNING) {
            return List.of();
        }
        List<Key> keys = ledger.unseen(batch, serverMillis);
        Long clock = batch.clock();
        CutOff cut = cutOff;
        if (cut == null
                || Stream.concat(keys.stream().map(Key::millis), Stream.ofNullable(clock))
                        .allMatch(millis -> millis <= cut.millis())) {
            return play(keys, clock);
        }
        return playOut(keys.stream().filter(key -> key.millis() <= cut.millis()).toList(), cut);
    }

    /** What follows from these new keys, and then from no key up to the clock. */
    List<BombEvent> play(List<Key> keys, @Nullable Long clock) {
        if (isAttempt() && keys.stream().anyMatch(key -> key.key().equals(Raid.PAUSE))) {
            throw new Refusal("A game in a bomb round cannot be paused.");
        }
        var events = new ArrayList<BombEvent>();
        Raid now = raid;
        int taken = 0;
        for (Key key : keys) {
            if (now.landsBy(key.millis() - 1)) {
                break;
            }
            var caused = new ArrayList<>(now.ticksUpTo(key.millis() - 1));
            caused.addAll(now.press(ledger.next() + taken++, key));
            now = now.evolve(caused);
            events.addAll(caused);
        }
        long quietUpTo = taken < keys.size() ? now.impact() : Objects.requireNonNullElse(clock, -1L);
        events.addAll(now.ticksUpTo(quietUpTo));
        if (now.landsBy(quietUpTo)) {
            events.add(finish(now, keys.subList(0, taken)));
        }
        return events;
    }

    /** What follows from these last keys and the end of the round: an impact before it, or else a city that stands. */
    List<BombEvent> playOut(List<Key> keys, CutOff end) {
        var events = new ArrayList<>(play(keys, end.millis()));
        if (events.stream().noneMatch(Finished.class::isInstance)) {
            BombResult result = raid.evolve(events).at(end.millis()).result();
            events.add(new Survived(started.player(), end.millis(), end.reason(), result, digestWith(keys)));
        }
        return events;
    }

    /** A game that had not begun by that moment, or has come past it already, has no keys to wait for. */
    List<BombEvent> cutOff(long millis, String reason) {
        if (status != GameStatus.RUNNING || cutOff != null) {
            return List.of();
        }
        if (millis < 0) {
            return abandon(reason);
        }
        return raid.millis() > millis
                ? playOut(List.of(), new CutOff(raid.millis(), reason))
                : List.of(new CutOff(millis, reason));
    }

    /** Up to which time on the game's clock its next keys are awaited, while it runs. */
    long awaitedUntil() {
        long afterImpact = raid.impact() + WAIT_AFTER_IMPACT_MILLIS;
        return cutOff == null ? afterImpact : Math.min(afterImpact, cutOff.millis() + WAIT_AFTER_CUT_OFF_MILLIS);
    }

    /** The end of a running game to which no more keys will come. */
    List<BombEvent> endWithoutKeys() {
        return cutOff == null ? play(List.of(), raid.impact()) : playOut(List.of(), cutOff);
    }

    /** @param from the number of keys that the page has sent, all of which must be in the save */
    Saved save(SaveName name, int from) {
        if (isAttempt()) {
            throw Refusal.conflict("A game in a bomb round cannot be saved.");
        }
        if (status != GameStatus.RUNNING) {
            throw Refusal.conflict("This game has ended, so there is nothing to save.");
        }
        if (from > ledger.next()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "Only %d of %d keys are stored. Send the rest, then save.".formatted(ledger.next(), from),
                    Map.of("next", ledger.next()));
        }
        if (!raid.paused()) {
            throw Refusal.conflict("Pause the game before you save it.");
        }
        return new Saved(name.text(), raid.position());
    }

    List<BombEvent> abandon(String reason) {
        return status == GameStatus.RUNNING
                ? List.of(new Abandoned(started.player(), reason, raid.result(), KeyLedger.digest(ledger.keys())))
                : List.of();
    }

    void evolve(BombEvent event) {
        raid = raid.evolve(event);
        status = GameStatus.after(event);
        if (event instanceof KeyPressed key) {
            ledger.add(new Key(key.millis(), key.key()));
        } else if (event instanceof TimerTicked tick) {
            ledger.closeUpTo(tick.millis());
        } else if (event instanceof CutOff cut) {
            cutOff = cut;
        }
    }

    public Started started() {
        return started;
    }

    GameStatus status() {
        return status;
    }

    public BombReceipt receipt() {
        int defused = raid.position().defused();
        return new BombReceipt(
                ledger.next(),
                status,
                raid.position().score(),
                raid.fallMillis(),
                IntStream.rangeClosed(defused, defused + CODES_AHEAD)
                        .mapToObj(raid.deck()::codeAfter)
                        .toList(),
                status == GameStatus.RUNNING ? null : raid.result());
    }

    public BombRecord record() {
        return new BombRecord(
                started.deck(), started.position(), List.copyOf(ledger.keys()), raid.millis(), started.rules());
    }

    private boolean isAttempt() {
        return start.contest() != null;
    }

    private boolean isLoaded() {
        return started.save() != null;
    }

    private Finished finish(Raid doomed, List<Key> newKeys) {
        return new Finished(
                started.player(),
                doomed.impact(),
                doomed.at(doomed.impact()).result(),
                !isLoaded(),
                digestWith(newKeys));
    }

    private String digestWith(List<Key> newKeys) {
        return KeyLedger.digest(
                Stream.concat(ledger.keys().stream(), newKeys.stream()).toList());
    }
}
