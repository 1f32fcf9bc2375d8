package dev.typeathon.events;

/** Makes a game private. It has a stream of its own, so that a game's end stays its last event. */
public interface GameHidden extends Owned {
    String game();

    /** The id of the stream that says that a game is private. It exists only for such a game. */
    static String streamOf(String game) {
        return StreamIds.PRIVACY + "-" + game;
    }

    /** Whether the game was started as a private one, or has been hidden since. */
    static boolean isPrivate(String game, EventLog log) {
        return log.firstOf(streamOf(game)).isPresent();
    }
}
