package dev.typeathon.query.classes;

import dev.typeathon.events.LocalDays;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import dev.typeathon.query.typing.TypingDetail;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What gradebooks show of all of one player's typing. Its size does not depend on the number of their games.
 *
 * @param lastActive the end of their latest game
 * @param millis how long they typed in the week of that game
 * @param shares by the class whose assignment was attempted, since those figures are marks; {@link #OWN} for the rest
 */
record Activity(
        @Nullable Instant lastActive,
        long millis,
        int games,
        @Packed Map<String, Share> shares) {
    static final Shelf<Activity> SHELF = Shelf.of("typing-activity", Activity.class);
    static final Activity NONE = new Activity(null, 0, 0, Map.of());
    private static final String OWN = "";

    /** One more takes the place of the class whose trend ended longest ago. */
    private static final int MOST_SHARES = 50;

    /** All that this class's teachers may know. */
    Share seenBy(String classId) {
        return share(OWN).plus(share(classId));
    }

    long millisInWeekOf(Instant moment) {
        return lastActive != null && inOneWeek(lastActive, moment) ? millis : 0;
    }

    /** Games come in finishing order, but the clocks of two nodes can disagree with that. */
    Activity plus(Game<TypingDetail> game) {
        if (game.standing() == ReviewStatus.VOIDED) {
            return this;
        }
        Instant latest = lastActive != null && lastActive.isAfter(game.endedAt()) ? lastActive : game.endedAt();
        String assignment = game.detail().variants().assignment();
        var changed = new HashMap<>(shares);
        String whose = assignment == null ? OWN : Assignment.classOf(assignment);
        if (!changed.containsKey(whose) && changed.size() >= MOST_SHARES) {
            changed.keySet().stream()
                    .filter(other -> !other.equals(OWN))
                    .min(Comparator.comparingInt(other -> share(other).latest()))
                    .ifPresent(changed::remove);
        }
        changed.merge(whose, Share.of(game, games), Share::plus);
        return new Activity(
                latest,
                millisInWeekOf(latest)
                        + (inOneWeek(latest, game.endedAt())
                                ? game.detail().effort().millis()
                                : 0),
                games + 1,
                changed);
    }

    private Share share(String whose) {
        return shares.getOrDefault(whose, Share.NONE);
    }

    private static boolean inOneWeek(Instant one, Instant other) {
        return LocalDays.weekOf(one).equals(LocalDays.weekOf(other));
    }
}
