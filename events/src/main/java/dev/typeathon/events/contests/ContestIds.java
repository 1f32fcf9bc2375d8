package dev.typeathon.events.contests;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import java.util.Locale;

/** A contest's ids are derived, so that a code is taken, and an attempt used, by creating one stream. */
public final class ContestIds {
    private ContestIds() {}

    /** The contest with this code, in any letter case. */
    public static String ofCode(String code) {
        return StreamIds.derived(StreamIds.CONTEST, code.strip().toUpperCase(Locale.ROOT));
    }

    /** An attempt's game in a typing contest. */
    public static String game(String contest, String player, int attempt) {
        return game(GameKind.TYPING, contest, player, attempt);
    }

    public static String game(GameKind kind, String contest, String player, int attempt) {
        return StreamIds.derived(kind.prefix(), contest, player, Integer.toString(attempt));
    }
}
