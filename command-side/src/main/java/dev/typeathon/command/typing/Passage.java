package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** A game's text as words. Positions count code points, and look-alike characters are equal. */
final class Passage {

    private final String text;

    /** Where each word starts and ends. Thousands of games are in memory, so a word is not a string of its own. */
    private final int[] bounds;

    private final boolean finite;
    private final TypingRules rules;

    /** @param finite whether the last word ends the game, and so has no space after it */
    Passage(String text, boolean finite, TypingRules rules) {
        this.text = Normalizer.normalize(text, Normalizer.Form.NFC);
        this.bounds = rules.wordBounds(this.text);
        this.finite = finite;
        this.rules = rules;
        if (bounds.length == 0) {
            throw new Refusal("The text has no words.");
        }
    }

    /** Whether a typed character stands for another. */
    boolean same(int typed, int expected) {
        return rules.plain(typed) == rules.plain(expected);
    }

    int size() {
        return bounds.length / 2;
    }

    String word(int index) {
        return text.substring(bounds[2 * index], bounds[2 * index + 1]);
    }

    int length(int index) {
        return text.codePointCount(bounds[2 * index], bounds[2 * index + 1]);
    }

    /** In a script without spaces a "word" can be a whole paragraph, so it is not all or nothing. */
    boolean creditsEachCharacter(int index) {
        for (int at = bounds[2 * index]; at < bounds[2 * index + 1]; at++) {
            if (rules.isOfScriptWithoutSpaces(text.codePointAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** Whether this word's target has no space. */
    boolean endsWith(int index) {
        return finite && index == size() - 1;
    }

    /** The character at a place in a word's target; none past its end. */
    @Nullable
    String expected(int index, int place) {
        int length = length(index);
        if (place >= length) {
            return place == length && !endsWith(index) ? " " : null;
        }
        return Character.toString(text.codePointAt(text.offsetByCodePoints(bounds[2 * index], place)));
    }
}
