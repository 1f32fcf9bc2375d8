package dev.typeathon.command.bomb;

import dev.typeathon.command.content.Codes;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import dev.typeathon.events.catalogue.EventReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A bomb game driven by a test, with its events kept as a store would keep them. */
final class Play {
    private static final long LONG_AGO = Long.MAX_VALUE / 2;
    private static final Codes SHIPPED = Library.shipped().codes(null);

    final BombRound round;
    final List<BombEvent> events = new ArrayList<>();
    /** The time of the latest key. */
    long millis;

    Play(BombEvent.Started started) {
        round = new BombRound(started);
        events.addAll(round.open());
    }

    static Play dealt(long seed) {
        return new Play(BombRound.deal("p-1", SHIPPED, new Random(seed)));
    }

    static Play from(Deck deck, Position start) {
        return from(deck, start, BombRound.RULES);
    }

    static Play from(Deck deck, Position start, int rules) {
        return new Play(new BombEvent.Started("p-1", "english", deck, start, null, null, rules));
    }

    /** A game that asks for these codes again and again. */
    static Play with(String... codes) {
        return from(new Deck(List.of(), List.of(codes)), Position.START);
    }

    Play send(List<Key> keys, @Nullable Long clock) {
        return take(round.decide(new KeyBatch(round.receipt().next(), keys, clock), LONG_AGO));
    }

    Play press(long time, String key) {
        millis = time;
        return send(List.of(new Key(time, key)), null);
    }

    /** Types each character 10 ms after the last. */
    Play type(String text) {
        text.codePoints().forEach(point -> press(millis + 10, Character.toString(point)));
        return this;
    }

    Play defuse(int bombs) {
        for (int bomb = 0; bomb < bombs; bomb++) {
            type(code());
        }
        return this;
    }

    Play waitUntil(long clock) {
        return send(List.of(), clock);
    }

    Play waitForImpact() {
        return waitUntil(LONG_AGO);
    }

    Play take(List<? extends BombEvent> decided) {
        decided.forEach(round::evolve);
        events.addAll(decided);
        return this;
    }

    /** Saves this game, which must be paused, and loads it as a new one. */
    Play saveAndLoad() {
        BombEvent.Saved saved = round.save(new SaveName("slot"), round.receipt().next());
        take(List.of(saved));
        var save = new SaveShelved(
                "p-1", saved.name(), "b-1", "english", round.started().deck(), saved.position());
        var stored = (SaveShelved) EventReader.read("bomb.save-shelved", 1, EventJson.write(save));
        return new Play(BombRound.load("p-1", stored));
    }

    String code() {
        return round.receipt().codes().get(0);
    }

    int score() {
        return round.receipt().score();
    }

    boolean isOver() {
        return round.receipt().status() == GameStatus.FINISHED;
    }

    BombResult result() {
        return Objects.requireNonNull(round.receipt().result());
    }

    <E> List<E> all(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<LoggedEvent> stream() {
        return IntStream.range(0, events.size())
                .mapToObj(at -> new LoggedEvent(at + 1L, "b-1", at, Instant.EPOCH, events.get(at)))
                .toList();
    }
}
