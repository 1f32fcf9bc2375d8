package dev.typeathon.ui.api;

/** Figures are kept unrounded, and given to two decimals in JSON. */
public final class Decimals {
    private Decimals() {}

    public static double two(double figure) {
        return Math.round(figure * 100) / 100.0;
    }
}
