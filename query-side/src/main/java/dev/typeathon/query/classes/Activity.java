package dev.typeathon.query.classes;

import dev.typeathon.events.LocalDays;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import dev.typeathon.query.typing.KeyFigures;
import dev.typeathon.query.typing.TypingDetail;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a gradebook shows of all of one player's typing. Its size does not depend on the number of their games.
 *
 * @param lastActive the end of their latest game
 * @param millis how long they typed in the week of that game
 */
record Activity(
        @Nullable Instant lastActive,
        long millis,
        @Nullable Trend trend,
        @Packed Map<String, KeyFigures> keys) {
    static final Shelf<Activity> SHELF = Shelf.of("typing-activity", Activity.class);
    static final Activity NONE = new Activity(null, 0, null, Map.of());

    long millisInWeekOf(Instant moment) {
        return lastActive != null && inOneWeek(lastActive, moment) ? millis : 0;
    }

    /** Games come in finishing order, but the clocks of two nodes can disagree with that. */
    Activity plus(Game<TypingDetail> game) {
        if (game.standing() == ReviewStatus.VOIDED) {
            return this;
        }
        Instant latest = lastActive != null && lastActive.isAfter(game.endedAt()) ? lastActive : game.endedAt();
        return new Activity(
                latest,
                millisInWeekOf(latest)
                        + (inOneWeek(latest, game.endedAt())
                                ? game.detail().effort().millis()
                                : 0),
                Trend.follows(game) ? Trend.after(trend, Result.of(game)) : trend,
                game.counts() ? KeyFigures.sum(keys, game.detail().keys()) : keys);
    }

    private static boolean inOneWeek(Instant one, Instant other) {
        return LocalDays.weekOf(one).equals(LocalDays.weekOf(other));
    }
}
