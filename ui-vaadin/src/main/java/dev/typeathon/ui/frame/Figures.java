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

    public static String percent(double figure) {
        return tenths(figure) + "%";
    }
}
