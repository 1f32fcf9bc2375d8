package dev.typeathon.command.bomb;

/** The plane's flight from the first column to the scoreboard, again and again. */
final class Plane {
    private static final int COLUMNS = 38;
    private static final long MILLIS_A_COLUMN = 110;

    private Plane() {}

    static int column(long flown) {
        return (int) (flown / MILLIS_A_COLUMN % COLUMNS);
    }
}
