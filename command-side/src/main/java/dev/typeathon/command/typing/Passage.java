package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game's text as words. Positions count code points, and look-alike characters are equal. */
final class Passage {

    private static final String LOOK_ALIKES = "‘’ʼ“”„–—‐‑\u00a0";
    private static final String PLAIN = "'''\"\"\"---- ";
    private static final Pattern WORD = Pattern.compile("[^ \u00a0]+");

    private final String text;

    /** Where each word starts and ends. Thousands of games are in memory, so a word is not a string of its own. */
    private final int[] bounds;

    private final boolean finite;

    /** @param finite whether the last word ends the game, and so has no space after it */
    Passage(String text, boolean finite) {
        this.text = Normalizer.normalize(text, Normalizer.Form.NFC);
        this.bounds = WORD.matcher(this.text)
                .results()
                .flatMapToInt(word -> IntStream.of(word.start(), word.end()))
                .toArray();
        this.finite = finite;
        if (bounds.length == 0) {
            throw new Refusal("The text has no words.");
        }
    }

    /** The character on a plain keyboard that stands for this one. */
    static int plain(int character) {
        int place = LOOK_ALIKES.indexOf(character);
        return place < 0 ? character : PLAIN.charAt(place);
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
