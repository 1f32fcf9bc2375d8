package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.io.IOException;
import java.io.InputStream;

/** How much one file may bring. */
public final class Limits {
    public static final int MOST_BYTES = 20 * 1024 * 1024;
    public static final int MOST_ITEMS = 50_000;
    static final long MOST_UNPACKED_BYTES = 200L * 1024 * 1024;

    private Limits() {}

    /** Reads a file, and stops as soon as it is known to be too large. */
    public static byte[] readAll(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        checkBytes("The file", bytes.length);
        return bytes;
    }

    static void checkBytes(String what, long size) {
        if (size > MOST_BYTES) {
            throw tooLarge(what + " is larger than the limit of 20 MB.");
        }
    }

    static void checkItems(int count) {
        if (count > MOST_ITEMS) {
            throw tooLarge("The file holds more than the limit of 50,000 items. Split it into several.");
        }
    }

    static void checkUnpacked(long size) {
        if (size < 0 || size > MOST_UNPACKED_BYTES) {
            throw tooLarge("The file unpacks to more than the limit of 200 MB.");
        }
    }

    /** Empty rows and cells are no items, but take time. A spreadsheet may save all its 1,048,576 rows. */
    static void checkCells(byte[] text) {
        var counts = new int[256];
        for (byte each : text) {
            counts[each & 0xff]++;
        }
        if (Math.max(counts['\n'], counts['\r']) > 1_100_000
                || counts[','] + counts[';'] + counts['\t'] + counts['|'] > 8_000_000) {
            throw tooLarge("The file is past the limit of 1,100,000 lines or 8,000,000 cells. Delete the empty ones.");
        }
    }

    static Refusal tooLarge(String message) {
        return new Refusal(Refusal.Kind.TOO_LARGE, message);
    }
}
