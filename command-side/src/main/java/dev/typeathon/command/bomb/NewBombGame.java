package dev.typeathon.command.bomb;

import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import java.util.List;

/**
 * A game that has just been created.
 *
 * @param codes the current code and the 20 after it
 * @param deck every code, so that a page can play on however long it is cut off
 * @param start where the game begins, which for a loaded one is in mid-fall
 * @param rules the version of the rules that it is played by
 */
public record NewBombGame(
        String id, List<String> codes, int score, long fallMillis, Deck deck, Position start, int rules) {

    /** A game under rules 1. */
    public NewBombGame(String id, List<String> codes, int score, long fallMillis, Deck deck, Position start) {
        this(id, codes, score, fallMillis, deck, start, 1);
    }

    static NewBombGame of(String id, BombRound round) {
        BombReceipt now = round.receipt();
        return new NewBombGame(
                id,
                now.codes(),
                now.score(),
                now.fallMillis(),
                round.started().deck(),
                round.started().position(),
                round.started().rules());
    }
}
