package dev.typeathon.events.bomb;

import java.util.List;

/**
 * Every code that a game can ask for, in order.
 *
 * @param opening the codes of the bombs that come before the longest
 * @param endless the longest codes, which follow, and start again when they are used up
 */
public record Deck(List<String> opening, List<String> endless) {
    /** The code that is due when this many bombs are defused. */
    public String codeAfter(int defused) {
        int past = defused - opening.size();
        return past < 0 ? opening.get(defused) : endless.get(past % endless.size());
    }
}
