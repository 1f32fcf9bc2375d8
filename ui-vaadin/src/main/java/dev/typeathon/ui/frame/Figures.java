package dev.typeathon.ui.frame;

import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as pages spell them. */
public final class Figures {
    private Figures() {}

    /** Give it the unrounded figure. A half goes up, by the same arithmetic as in the browser's {@code oneDecimal}. */
    public static String fixed(double figure, int decimals) {
        BigDecimal rounded = BigDecimal.valueOf(Math.round(figure * Math.pow(10, decimals)), decimals);
        return decimals == 0 ? String.format(Locale.ROOT, "%,.0f", rounded) : rounded.toPlainString();
    }

    public static String tenths(double figure) {
        return fixed(figure, 1);
    }

    /** Such as "1st", "12th" or "23rd". */
    public static String ordinal(int place) {
        int last = place % 100 / 10 == 1 ? 0 : place % 10;
        return place
                + switch (last) {
                    case 1 -> "st";
                    case 2 -> "nd";
                    case 3 -> "rd";
                    default -> "th";
                };
    }

    public static String percent(double figure) {
        return tenths(figure) + "%";
    }

    /** A game's time limit: {@code 60 s}, or {@code 5 min}. */
    public static String limit(int seconds) {
        return seconds > 60 && seconds % 60 == 0 ? seconds / 60 + " min" : seconds + " s";
    }
}
