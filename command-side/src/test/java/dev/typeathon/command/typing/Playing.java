package dev.typeathon.command.typing;

import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A round under test, with all that it has recorded. In typed text ⌫ is backspace and ⌦ is delete-word. */
public final class Playing {

    static final Instant CREATED = Instant.parse("2026-01-31T09:00:00Z");
    static final int PACE = 200;

    final Round round;
    final List<TypingEvent> events = new ArrayList<>();

    Playing(Started start) {
        round = new Round(start, CREATED);
        events.add(start);
    }

    static Exercise exercise(TypingMode mode, String text) {
        Integer seconds = Modes.isClocked(mode) ? 15 : null;
        return Exercise.of(mode, new TypingSettings(seconds, null, false, null, null), text, null);
    }

    static Playing play(TypingMode mode, String text) {
        return new Playing(exercise(mode, text).givenTo("p-ann", null, null, false));
    }

    public static Playing play(String text) {
        return play(TypingMode.WORDS, text);
    }

    static List<Key> keysOf(String typed, long first, int pace) {
        int[] points = typed.codePoints().toArray();
        return IntStream.range(0, points.length)
                .mapToObj(at -> new Key(
                        first + (long) at * pace,
                        Character.toString(points[at]).replace("⌫", "backspace").replace("⌦", "delete-word")))
                .toList();
    }

    public Playing keys(String typed) {
        return send(keysOf(typed, (long) round.receipt().next() * PACE, PACE), null);
    }

    Playing clock(long millis) {
        return send(List.of(), millis);
    }

    Playing send(List<Key> keys, @Nullable Long clock) {
        var batch = new KeyBatch(round.receipt().next(), keys, clock);
        return record(round.decide(batch, CREATED.plus(Duration.ofDays(1))));
    }

    Playing record(List<TypingEvent> decided) {
        decided.forEach(round::evolve);
        events.addAll(decided);
        return this;
    }

    TypingResult result() {
        return round.result();
    }

    TypingEvent last() {
        return events.get(events.size() - 1);
    }

    <E> List<E> all(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<LoggedEvent> stream() {
        return IntStream.range(0, events.size())
                .mapToObj(at -> new LoggedEvent(at + 1, "t-game", at, CREATED, events.get(at)))
                .toList();
    }
}
