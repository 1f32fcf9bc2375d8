package dev.typeathon.ui.classes;

import java.math.BigDecimal;

/** Assignments in words. */
final class Wording {
    private Wording() {}

    /** A target, with no more decimals than it has. */
    static String number(double target) {
        return BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
    }
}
