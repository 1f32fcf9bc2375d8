package dev.typeathon.events.bomb;

import dev.typeathon.events.GameStarted;

/** The first event of a bomb game, whether it is played alone or in a contest. */
public interface BombStart extends GameStarted {
    /** What the game is played with, as the start of a game outside any contest would state it. */
    BombEvent.Started setting();
}
