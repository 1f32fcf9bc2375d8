package dev.typeathon.query.store;

import org.jspecify.annotations.Nullable;

/** The read models cannot answer just now. Its message is meant for players. */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unavailable(String why, @Nullable Throwable cause) {
        super(
                "Profiles and leaderboards are unavailable: " + why + ". You can still play, and every game is kept.",
                cause);
    }
}
