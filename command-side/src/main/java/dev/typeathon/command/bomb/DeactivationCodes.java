package dev.typeathon.command.bomb;

import dev.typeathon.command.content.Codes;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.command.games.Ligatures;
import dev.typeathon.events.bomb.Deck;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Deals a game's codes, and finds the one for each bomb. */
public final class DeactivationCodes {
    /** A game cannot hold the keys for more than this, so a larger pack need not be copied whole into its stream. */
    private static final int MOST_ENDLESS = KeyLedger.MOST_KEYS / Codes.LONGEST;

    private DeactivationCodes() {}

    public static Deck deal(Codes pack, RandomGenerator random) {
        var opening = new ArrayList<String>();
        for (int length = Codes.SHORTEST; length < Codes.LONGEST; length++) {
            List<String> drawn = draw(pack.ofLength(length), Difficulty.BOMBS_A_LEVEL, random);
            for (int bomb = 0; bomb < Difficulty.BOMBS_A_LEVEL; bomb++) {
                opening.add(drawn.get(bomb % drawn.size()));
            }
        }
        return new Deck(List.copyOf(opening), draw(pack.ofLength(Codes.LONGEST), MOST_ENDLESS, random));
    }

    private static List<String> draw(List<String> codes, int most, RandomGenerator random) {
        var shuffled = new ArrayList<>(codes);
        int count = Math.min(most, shuffled.size());
        for (int place = 0; place < count; place++) {
            Collections.swap(shuffled, place, random.nextInt(place, shuffled.size()));
        }
        return shuffled.subList(0, count).stream().map(Ligatures::spelledOut).toList();
    }
}
