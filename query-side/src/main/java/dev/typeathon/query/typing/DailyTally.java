package dev.typeathon.query.typing;

import dev.typeathon.events.LocalDays;
import dev.typeathon.query.games.Game;
import java.time.Duration;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a player's games on the daily texts add up to. Days are epoch days.
 *
 * @param lastDay the latest whose text they finished, at any attempt
 * @param days how many in a row that makes
 * @param rankedDay the latest on which they finished the first attempt
 * @param ranked that attempt
 */
public record DailyTally(
        long lastDay,
        int days,
        int longestStreak,
        long rankedDay,
        @Nullable Run ranked) {
    static final DailyTally NONE = new DailyTally(0, 0, 0, 0, null);

    /** For someone who is in the middle of the text at midnight. */
    private static final Duration GRACE = Duration.ofMinutes(10);

    /** A streak lasts until a whole day has gone by without its text. */
    public int streakOn(LocalDate today) {
        return today.toEpochDay() - lastDay <= 1 ? days : 0;
    }

    DailyTally plus(Game<TypingDetail> game) {
        TypingDetail typed = game.detail();
        if (typed.variants().day() == null) {
            return this;
        }
        long day = LocalDate.parse(typed.variants().day()).toEpochDay();
        if (day < lastDay || day < LocalDays.dayOf(game.endedAt().minus(GRACE)).toEpochDay()) {
            return this;
        }
        int streak = day == lastDay ? days : day == lastDay + 1 ? days + 1 : 1;
        int longest = Math.max(longestStreak, streak);
        return typed.ranked()
                ? new DailyTally(
                        day, streak, longest, day, new Run(game.id(), typed.wpm(), typed.accuracy(), typed.unrounded()))
                : new DailyTally(day, streak, longest, rankedDay, ranked);
    }
}
