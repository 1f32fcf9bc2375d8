package dev.typeathon.command.typing;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.Key;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game as one line of JSON: all that is needed to score it.
 *
 * @param seconds the limit of a clocked mode
 * @param startsAt the time of a live race's signal, on the keys' axis
 * @param rules the version of the rules that score it; 1 if the record does not say
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record GameRecord(
        @Nullable String name,
        String mode,
        @Nullable Integer seconds,
        String text,
        @Nullable Long startsAt,
        List<Key> keys,
        Integer rules) {

    private static final long MOST_SECONDS = Lookahead.LONGEST_GAME.toSeconds();
    private static final long LATEST_TIME = 1L << 53;

    public GameRecord {
        rules = TypingRules.of(Objects.requireNonNullElse(rules, 1)).version();
        if (!Modes.isClocked(Modes.named(mode))) {
            seconds = null;
        } else if (seconds == null || seconds < 1 || seconds > MOST_SECONDS) {
            throw new Refusal("A %s game needs \"seconds\", from 1 to %d.".formatted(mode, MOST_SECONDS));
        }
        if (text == null) {
            throw new Refusal("A record needs \"text\".");
        }
        if (keys == null || keys.stream().anyMatch(Objects::isNull)) {
            throw new Refusal("A record needs \"keys\": a list of pairs such as [180,\"t\"].");
        }
        long latest = 0;
        for (Key key : keys) {
            if (key.millis() < latest) {
                throw new Refusal(
                        "Time runs backwards: a key at %d ms follows one at %d ms.".formatted(key.millis(), latest));
            }
            latest = key.millis();
        }
        if (latest > LATEST_TIME || (startsAt != null && (startsAt < 0 || startsAt > LATEST_TIME))) {
            throw new Refusal("A time is a number of milliseconds from 0 to 2^53.");
        }
    }

    /** A record under rules 1. */
    public GameRecord(
            @Nullable String name,
            String mode,
            @Nullable Integer seconds,
            String text,
            @Nullable Long startsAt,
            List<Key> keys) {
        this(name, mode, seconds, text, startsAt, keys, 1);
    }

    /** The record of a typing game's stream. */
    public static GameRecord of(List<LoggedEvent> stream) {
        Started start = (Started) stream.get(0).event();
        return new GameRecord(
                stream.get(0).stream(),
                start.mode().label(),
                start.settings().seconds(),
                start.text(),
                start.signal() == null ? null : Long.valueOf(0),
                keysOf(stream),
                start.rules());
    }

    static List<Key> keysOf(List<LoggedEvent> stream) {
        return stream.stream()
                .map(LoggedEvent::event)
                .filter(KeyPressed.class::isInstance)
                .map(KeyPressed.class::cast)
                .map(key -> new Key(key.millis(), key.key()))
                .toList();
    }

    /** Plays the keys through the rules. A record has no further keys, so a clock that was started runs out. */
    public TypingResult score() {
        var settings = new TypingSettings(seconds, null, false, null, null);
        Instant signal = startsAt == null ? null : Instant.EPOCH;
        var start = new Started("", Modes.named(mode), settings, text, null, true, null, null, signal, rules);
        var round = new Round(start, Instant.EPOCH);
        List<Key> played = keysFromSignal();
        long lastKey = played.isEmpty() ? 0 : played.get(played.size() - 1).millis();
        List<TypingEvent> events = round.play(played, seconds == null ? lastKey : Long.MAX_VALUE);
        if (events.stream().anyMatch(Abandoned.class::isInstance)) {
            throw new Refusal("A game lasts at most %d hours. Are the times in milliseconds?"
                    .formatted(Lookahead.LONGEST_GAME.toHours()));
        }
        events.forEach(round::evolve);
        return round.result();
    }

    /** A key before the signal is a false start, which the game does not take. */
    private List<Key> keysFromSignal() {
        long zero = Objects.requireNonNullElse(startsAt, 0L);
        return keys.stream()
                .filter(key -> key.millis() >= zero)
                .map(key -> new Key(key.millis() - zero, key.key()))
                .toList();
    }
}
