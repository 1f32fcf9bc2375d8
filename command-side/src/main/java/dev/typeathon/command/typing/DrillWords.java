package dev.typeathon.command.typing;

import dev.typeathon.command.content.WordList;
import dev.typeathon.command.games.Ligatures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A word list, as a drill sees it: which keys it can practise, and how common they are. */
final class DrillWords {

    /** With fewer words for a key, its drill would soon be known by heart. */
    private static final int ENOUGH_WORDS = 8;

    private static final int MADE_FOR_A_SIGN = 40;
    private static final String OPENING_SIGNS = "([{<#$@£§¿¡";

    private final String name;
    private final List<String> words;
    private final String folded;
    private final Map<String, Integer> wordsWithKey = new HashMap<>();

    DrillWords(WordList list) {
        this.name = list.name();
        this.words = list.words().stream().map(Ligatures::spelledOut).toList();
        this.folded = FocusedText.folded(String.join(" ", words));
        for (String word : words) {
            FocusedText.folded(word)
                    .codePoints()
                    .distinct()
                    .forEach(key -> wordsWithKey.merge(Character.toString(key), 1, Integer::sum));
        }
    }

    String name() {
        return name;
    }

    /** @param target a key, or a pair of letters */
    boolean canDrill(String target) {
        return isSign(target) || folded.contains(target);
    }

    boolean hasEnoughFor(String key) {
        return isSign(key) || wordsWith(key) >= ENOUGH_WORDS;
    }

    /** The keys that ordinary texts give least practice, of those with enough words if there are any. */
    List<String> rarest(int count) {
        return wordsWithKey.keySet().stream()
                .sorted(Comparator.<String, Boolean>comparing(key -> isSign(key) || !hasEnoughFor(key))
                        .thenComparingInt(key -> Math.abs(wordsWith(key) - ENOUGH_WORDS))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(count)
                .toList();
    }

    /** Each word once, which has the letters of an ordinary text from this list. */
    String text() {
        return folded;
    }

    /** The list's words; and numbers for the digits among the keys, and words with a sign for the other signs. */
    List<String> wordsFor(List<String> keys, RandomGenerator random) {
        var all = new ArrayList<>(words);
        for (String key : keys) {
            if (isSign(key) && wordsWith(key) < ENOUGH_WORDS) {
                Stream.generate(() -> Character.isDigit(key.charAt(0)) ? number(key, random) : signed(key, random))
                        .limit(MADE_FOR_A_SIGN)
                        .distinct()
                        .forEach(all::add);
            }
        }
        return all;
    }

    private int wordsWith(String key) {
        return wordsWithKey.getOrDefault(key, 0);
    }

    /** At least half of it is that digit. */
    private static String number(String digit, RandomGenerator random) {
        var number = new StringBuilder(digit.repeat(random.nextInt(1, 3)));
        return number.insert(random.nextInt(number.length() + 1), random.nextInt(1, 10))
                .toString();
    }

    private String signed(String sign, RandomGenerator random) {
        String word = words.get(random.nextInt(words.size()));
        return OPENING_SIGNS.contains(sign) ? sign + word : word + sign;
    }

    /** A digit, punctuation or a symbol that keyboards have a key for. */
    private static boolean isSign(String key) {
        char sign = key.charAt(0);
        return key.length() == 1
                && !Character.isLetter(sign)
                && ((sign > ' ' && sign <= '~') || "£§°¿¡´".contains(key));
    }
}
