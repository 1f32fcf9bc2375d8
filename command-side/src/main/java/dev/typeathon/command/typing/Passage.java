package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A game's text as words. Positions count code points, and look-alike characters are equal. */
final class Passage {

    private static final String LOOK_ALIKES = "‘’ʼ“”„–—‐‑\u00a0";
    private static final String PLAIN = "'''\"\"\"---- ";
    private static final Pattern SPACES = Pattern.compile("[ \u00a0]+");

    private final List<String> words;
    private final boolean finite;

    /** @param finite whether the last word ends the game, and so has no space after it */
    Passage(String text, boolean finite) {
        this.words = SPACES.splitAsStream(Normalizer.normalize(text, Normalizer.Form.NFC))
                .filter(word -> !word.isEmpty())
                .toList();
        this.finite = finite;
        if (words.isEmpty()) {
            throw new Refusal("The text has no words.");
        }
    }

    /** The character on a plain keyboard that stands for this one. */
    static int plain(int character) {
        int place = LOOK_ALIKES.indexOf(character);
        return place < 0 ? character : PLAIN.charAt(place);
    }

    int size() {
        return words.size();
    }

    String word(int index) {
        return words.get(index);
    }

    int length(int index) {
        String word = word(index);
        return word.codePointCount(0, word.length());
    }

    /** Whether this word's target has no space. */
    boolean endsWith(int index) {
        return finite && index == words.size() - 1;
    }

    /** The character at a place in a word's target; none past its end. */
    @Nullable
    String expected(int index, int place) {
        int length = length(index);
        if (place >= length) {
            return place == length && !endsWith(index) ? " " : null;
        }
        String word = word(index);
        return Character.toString(word.codePointAt(word.offsetByCodePoints(0, place)));
    }
}
