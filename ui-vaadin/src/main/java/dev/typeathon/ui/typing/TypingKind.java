package dev.typeathon.ui.typing;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.typing.GameRecord;
import dev.typeathon.command.typing.UnroundedResult;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LocalDays;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.ui.games.KindOfGame;
import dev.typeathon.ui.games.StoredGame;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A typing game, for the routes that all games share. */
final class TypingKind implements KindOfGame {
    /** A race's text comes this long before the signal, so that on most connections it is in place by then. */
    private static final long TEXT_AHEAD_MILLIS = 1_000;

    /**
     * All that a racer gets until the text is due.
     *
     * @param textIn the milliseconds after which to ask again
     */
    record Countdown(long clock, long textIn) {}

    /**
     * @param keys those that are stored
     * @param fromSignal whether a race's signal starts the clock, not the first key
     * @param clock the game's time now; negative before the signal, and none before a first key
     */
    record ToGoOn(
            TypingMode mode,
            String text,
            @JsonUnwrapped TypingSettings settings,
            @Nullable String source,
            List<Key> keys,
            int next,
            @Nullable String contest,
            boolean fromSignal,
            @Nullable Long clock,
            int rules) {}

    record Variant(
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean numbers,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean drill,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean lesson) {}

    private final Clock clock;

    TypingKind(Clock clock) {
        this.clock = clock;
    }

    @Override
    public GameKind kind() {
        return GameKind.TYPING;
    }

    @Override
    public boolean ranked(StoredGame game) {
        return game.last() instanceof Finished finished && finished.ranked();
    }

    @Override
    public Optional<String> assignment(StoredGame game) {
        return Optional.ofNullable(Variants.in(game.events()).assignment());
    }

    @Override
    public boolean isOnTodaysText(StoredGame game) {
        return LocalDays.dayOf(clock.instant())
                .toString()
                .equals(Variants.in(game.events()).day());
    }

    @Override
    public Optional<Object> result(StoredGame game) {
        return resultOf(game).map(Object.class::cast);
    }

    @Override
    public Optional<Object> unrounded(StoredGame game) {
        return resultOf(game).map(result -> UnroundedResult.of(result, game.events()));
    }

    @Override
    public Optional<Object> variant(StoredGame game) {
        Variants variants = Variants.in(game.events());
        return Optional.of(new Variant(variants.numbers(), variants.drill() != null, variants.lesson() != null));
    }

    private static Optional<TypingResult> resultOf(StoredGame game) {
        if (game.last() instanceof Abandoned abandoned) {
            return Optional.of(abandoned.result());
        }
        return game.last() instanceof Finished finished ? Optional.of(finished.result()) : Optional.empty();
    }

    @Override
    public Object toGoOn(StoredGame game) {
        Started start = (Started) game.start();
        List<Key> keys = GameRecord.of(game.events()).keys();
        Long now = Optional.ofNullable(start.signal())
                .or(() -> zeroByKeys(game))
                .map(zero -> Duration.between(zero, clock.instant()).toMillis())
                .orElse(null);
        if (now != null && start.signal() != null && now < -TEXT_AHEAD_MILLIS) {
            return new Countdown(now, -TEXT_AHEAD_MILLIS - now);
        }
        return new ToGoOn(
                start.mode(),
                start.text(),
                start.settings(),
                start.source(),
                keys,
                keys.size(),
                start.contest(),
                start.signal() != null,
                now,
                start.rules());
    }

    @Override
    public Optional<Object> record(StoredGame game) {
        return Optional.of(GameRecord.of(game.events()));
    }

    /** When the game's clock began, as its promptest key shows. */
    private static Optional<Instant> zeroByKeys(StoredGame game) {
        return game.events().stream()
                .flatMap(logged -> logged.event() instanceof KeyPressed key
                        ? Stream.of(logged.time().minusMillis(key.millis()))
                        : Stream.empty())
                .min(Comparator.naturalOrder());
    }
}
