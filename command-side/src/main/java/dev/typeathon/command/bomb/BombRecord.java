package dev.typeathon.command.bomb;

import dev.typeathon.command.games.Key;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import java.util.List;

/**
 * All that a page needs to play a game again, or to go on with it.
 *
 * @param start where the game began
 * @param millis the latest time that it is known to have reached
 * @param rules the version of the rules that it is played by
 */
public record BombRecord(Deck deck, Position start, List<Key> keys, long millis, int rules) {

    /** A record under rules 1. */
    public BombRecord(Deck deck, Position start, List<Key> keys, long millis) {
        this(deck, start, keys, millis, 1);
    }
}
