package dev.typeathon.query.tournaments;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.Locale;

/** Where a tournament stands. It goes by the latest stage that was opened. */
public enum TournamentPhase {
    /** No stage has been opened. */
    LOBBY,
    /** The latest stage has no result yet. */
    PLAYING,
    BETWEEN,
    FINISHED;

    static TournamentPhase of(TournamentRecord record) {
        if (record.current() == 0) {
            return LOBBY;
        }
        if (record.finished()) {
            return FINISHED;
        }
        return record.hasResult(record.current()) ? BETWEEN : PLAYING;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
