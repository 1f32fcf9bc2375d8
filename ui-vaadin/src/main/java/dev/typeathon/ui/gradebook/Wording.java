package dev.typeathon.ui.gradebook;

import dev.typeathon.events.LocalDays;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Result;
import dev.typeathon.query.classes.Trend;
import dev.typeathon.ui.frame.Figures;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A gradebook's entries in words. Every state has a word, so that none depends on colour. */
final class Wording {
    static final String NOTHING = "–";

    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(LocalDays.ZONE);

    private Wording() {}

    static String state(Mark mark) {
        return mark.status().label().replace('-', ' ');
    }

    static String sign(Mark mark) {
        return switch (mark.status()) {
            case NOT_STARTED -> "";
            case TRIED -> "○";
            case LATE -> "!";
            case PASSED -> "✓";
        };
    }

    /** The second line of a cell. What may still change the mark comes before its figures. */
    static String detail(Mark mark) {
        Result best = mark.best();
        if (mark.awaitsReview()) {
            return "awaits review";
        }
        if (best != null) {
            return Figures.tenths(best.shownWpm()) + " · " + Figures.percent(best.shownAccuracy());
        }
        return mark.attempts() == 0 ? "" : "no result";
    }

    static String change(@Nullable Double wpm) {
        if (wpm == null) {
            return NOTHING;
        }
        if (wpm == 0) {
            return "= 0.0";
        }
        return (wpm > 0 ? "▲ +" : "▼ −") + Figures.tenths(Math.abs(wpm));
    }

    static String firstAndLatest(@Nullable Trend trend) {
        if (trend == null) {
            return "";
        }
        String first = Figures.tenths(trend.first().shownWpm());
        return trend.games() == 1
                ? first
                : first + " → " + Figures.tenths(trend.latest().shownWpm());
    }

    /** A few seconds are not nothing. */
    static String minutes(double minutes) {
        return minutes > 0 && minutes < 0.05 ? "< 0.1" : Figures.tenths(minutes);
    }

    static String day(@Nullable Instant moment) {
        return moment == null ? "never" : DAY.format(moment);
    }
}
