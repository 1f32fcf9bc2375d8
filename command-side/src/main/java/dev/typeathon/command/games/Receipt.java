package dev.typeathon.command.games;

/** The reply to a batch of keys. Each game's own receipt adds what its page needs. */
public interface Receipt {
    /** The number of keys stored. */
    int next();

    GameStatus status();
}
