package dev.typeathon.ui.frame;

import dev.typeathon.ui.api.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as pages spell them. */
public final class Figures {
    private Figures() {}

    /** Rounded as the browser rounds the API's two decimals, so that every page shows a game the same. */
    public static String fixed(double figure, int decimals) {
        BigDecimal rounded = new BigDecimal(Decimals.two(figure)).setScale(decimals, RoundingMode.HALF_UP);
        return decimals == 0 ? String.format(Locale.ROOT, "%,.0f", rounded) : rounded.toPlainString();
    }

    public static String tenths(double figure) {
        return fixed(figure, 1);
    }

    public static String percent(double figure) {
        return tenths(figure) + "%";
    }
}
