package dev.typeathon.ui.profile;

import dev.typeathon.ui.api.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as the profile spells them. */
final class Figures {
    private Figures() {}

    /** Rounded as the browser rounds the API's two decimals, so that every page shows a game the same. */
    static String tenths(double figure) {
        return new BigDecimal(Decimals.two(figure))
                .setScale(1, RoundingMode.HALF_UP)
                .toPlainString();
    }

    static String percent(double figure) {
        return tenths(figure) + "%";
    }

    static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
