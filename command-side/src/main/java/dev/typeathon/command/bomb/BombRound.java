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
import dev.typeathon.events.bomb.BombEvent.Finished;
import dev.typeathon.events.bomb.BombEvent.KeyPressed;
import dev.typeathon.events.bomb.BombEvent.Saved;
import dev.typeathon.events.bomb.BombEvent.Started;
import dev.typeathon.events.bomb.BombEvent.TimerTicked;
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
    private static final int RULES = 1;
    private static final int CODES_AHEAD = 20;

    private final Started started;
    private final KeyLedger ledger = new KeyLedger();
    private Raid raid;
    private GameStatus status = GameStatus.RUNNING;

    BombRound(Started started) {
        RulesVersion.mustBeKnown(GameKind.BOMB, started.rules(), RULES);
        this.started = started;
        raid = Raid.from(started.deck(), started.position());
    }

    /** The game that a whole stream holds. */
    public static BombRound of(List<LoggedEvent> stream) {
        var round = new BombRound((Started) stream.get(0).event());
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

    /** A stream's first events. A loaded game has no drop, because its bomb is in the air already. */
    List<BombEvent> open() {
        return isLoaded() ? List.of(started) : List.of(started, raid.drop());
    }

    /** @param serverMillis how long ago the game was created, by the server's own count */
    List<BombEvent> decide(KeyBatch batch, long serverMillis) {
        if (status != GameStatus.RUNNING) {
            return List.of();
        }
        return play(ledger.unseen(batch, serverMillis), batch.clock());
    }

    /** What follows from these new keys, and then from no key up to the clock. */
    List<BombEvent> play(List<Key> keys, @Nullable Long clock) {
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

    /** @param from the number of keys that the page has sent, all of which must be in the save */
    Saved save(SaveName name, int from) {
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

    private boolean isLoaded() {
        return started.save() != null;
    }

    private Finished finish(Raid doomed, List<Key> newKeys) {
        String inputs = KeyLedger.digest(
                Stream.concat(ledger.keys().stream(), newKeys.stream()).toList());
        return new Finished(
                started.player(), doomed.impact(), doomed.at(doomed.impact()).result(), !isLoaded(), inputs);
    }
}
