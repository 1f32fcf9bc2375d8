package dev.typeathon.events;

import org.jspecify.annotations.Nullable;

/** The first event of every game. */
public interface GameStarted extends Owned {
    /** The id of the contest in which this game is an attempt. */
    default @Nullable String contest() {
        return null;
    }

    /** The word list that its text was drawn from, unless it is practice anyway. */
    default @Nullable String wordList() {
        return null;
    }
}
