package dev.typeathon.query.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.LocalDays;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.DailyTextGiven;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.games.Game;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DailyTallyTest {
    private static final LocalDate MONDAY = LocalDate.parse("2027-01-04");

    private DailyTally tally = DailyTally.NONE;

    @Test
    void aStreakOutlivesTheNightAndEndsWithAMissedDay() {
        finish(0, 12 * 60, true, 50);
        finish(1, 12 * 60, true, 50);

        assertThat(tally.streakOn(MONDAY.plusDays(2))).isEqualTo(2);
        assertThat(tally.streakOn(MONDAY.plusDays(3))).isZero();
        finish(3, 12 * 60, true, 50);
        assertThat(tally.streakOn(MONDAY.plusDays(3))).isEqualTo(1);
        assertThat(tally.longestStreak()).isEqualTo(2);
    }

    @Test
    void practiceKeepsAStreakAndTakesNoPlace() {
        finish(0, 60, true, 50);
        finish(0, 61, false, 90);
        finish(1, 60, false, 95);

        assertThat(tally.days()).isEqualTo(2);
        assertThat(tally.rankedDay()).isEqualTo(MONDAY.toEpochDay());
        assertThat(tally.ranked().wpm()).isEqualTo(50);
    }

    @Test
    void aTextCountsJustAfterMidnightAndNotTheNextMorning() {
        finish(0, 24 * 60 + 5, true, 50);
        finish(1, 24 * 60 + 8 * 60, true, 60);

        assertThat(tally.lastDay()).isEqualTo(MONDAY.toEpochDay());
        assertThat(tally.ranked().wpm()).isEqualTo(50);
    }

    private void finish(int days, int minutes, boolean ranked, double wpm) {
        LocalDate day = MONDAY.plusDays(days);
        var settings = new TypingSettings(null, null, false, "medium", "classics");
        TypingDetail detail = new TypingDetail(
                TypingMode.QUOTE,
                settings,
                !ranked,
                ranked,
                30_000,
                wpm,
                wpm,
                95,
                80,
                0,
                List.of(),
                List.of(),
                Map.of());
        detail = detail.with(
                detail.unrounded(),
                Variants.of(List.of(new DailyTextGiven(day.toString()))),
                detail.effort(),
                Map.of());
        Instant end = day.atStartOfDay(LocalDays.ZONE).plusMinutes(minutes).toInstant();
        tally = tally.plus(new Game<>("t-1", GameKind.TYPING, "p-1", 1, end, true, null, ReviewStatus.CLEAR, detail));
    }
}
