package dev.typeathon.events.tournaments;

import dev.typeathon.events.StreamIds;
import java.util.Locale;

/** A tournament's id is derived from its code, so that the code is taken by creating the stream. */
public final class TournamentIds {
    private TournamentIds() {}

    /** The tournament with this code, in any letter case. */
    public static String ofCode(String code) {
        return StreamIds.derived(StreamIds.TOURNAMENT, code.strip().toUpperCase(Locale.ROOT));
    }
}
