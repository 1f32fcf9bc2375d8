package dev.typeathon.query.classes;

import dev.typeathon.query.games.Game;
import dev.typeathon.query.typing.KeyFigures;
import dev.typeathon.query.typing.TypingDetail;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The speeds and the keys of some of a player's games.
 *
 * @param first where the trend's first game stands among all of the player's; {@code latest} likewise
 */
record Share(@Nullable Trend trend, int first, int latest, Map<String, KeyFigures> keys) {
    static final Share NONE = new Share(null, 0, 0, Map.of());

    static Share of(Game<TypingDetail> game, int place) {
        Result result = Result.of(game);
        return new Share(
                Trend.follows(game) ? new Trend(result, result, 1) : null,
                place,
                place,
                game.counts() ? game.detail().keys() : Map.of());
    }

    Share plus(Share other) {
        Map<String, KeyFigures> sum = KeyFigures.sum(keys, other.keys);
        if (trend == null || other.trend == null) {
            Share only = trend == null ? other : this;
            return new Share(only.trend, only.first, only.latest, sum);
        }
        var both = new Trend(
                first < other.first ? trend.first() : other.trend.first(),
                latest > other.latest ? trend.latest() : other.trend.latest(),
                trend.games() + other.trend.games());
        return new Share(both, Math.min(first, other.first), Math.max(latest, other.latest), sum);
    }
}
