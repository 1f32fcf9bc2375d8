package dev.typeathon.query.typing;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * How one key of the keyboard went, over all the times that it was due.
 *
 * @param timed the right presses that directly followed another right press
 * @param millis the time that those took
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record KeyFigures(int due, int missed, int timed, long millis) {
    /** A longer wait is a pause, and says nothing about the key. */
    private static final long LONGEST_WAIT = 2000;

    /** Enough for a keyboard's signs and for several alphabets. */
    static final int MOST_KEYS = 200;

    /** Every game's document has its pairs, so it keeps few. A pair that came once says nothing. */
    private static final int MOST_PAIRS_A_GAME = 32;

    /** For the characters that have a key of their own on some keyboard; capitals count with their letter. */
    static Map<String, KeyFigures> of(List<TypingEvent.KeyPressed> presses) {
        var byKey = new HashMap<Character, KeyFigures>();
        TypingEvent.KeyPressed previous = null;
        for (TypingEvent.KeyPressed press : presses) {
            Character due = keyDue(press);
            if (due != null) {
                byKey.merge(due, of(previous, press), KeyFigures::plus);
            }
            previous = press;
        }
        var keys = new TreeMap<String, KeyFigures>();
        byKey.forEach((key, figures) -> keys.put(key.toString(), figures));
        return commonest(MOST_KEYS, keys, KeyFigures::due);
    }

    /** For the commonest pairs of letters: how the second went, when the first had just been typed right. */
    static Map<String, KeyFigures> ofPairs(List<TypingEvent.KeyPressed> presses) {
        var pairs = new HashMap<String, KeyFigures>();
        for (int at = 1; at < presses.size(); at++) {
            TypingEvent.KeyPressed previous = presses.get(at - 1);
            Character first = keyDue(previous);
            Character second = keyDue(presses.get(at));
            if (previous.outcome() == KeyOutcome.RIGHT
                    && first != null
                    && second != null
                    && Character.isLetter(first)
                    && Character.isLetter(second)) {
                pairs.merge(
                        String.valueOf(new char[] {first, second}), of(previous, presses.get(at)), KeyFigures::plus);
            }
        }
        pairs.values().removeIf(figures -> figures.due < 2);
        return commonest(MOST_PAIRS_A_GAME, new TreeMap<>(pairs), KeyFigures::due);
    }

    /** Key by key, and no more keys than a map may have. */
    public static Map<String, KeyFigures> sum(Map<String, KeyFigures> some, Map<String, KeyFigures> more) {
        var sum = new TreeMap<>(some);
        more.forEach((key, figures) -> sum.merge(key, figures, KeyFigures::plus));
        return commonest(MOST_KEYS, sum, KeyFigures::due);
    }

    /** Cuts a map down to those that were due most often; of equals, the first in the alphabet. */
    static <F> NavigableMap<String, F> commonest(int most, NavigableMap<String, F> all, ToDoubleFunction<F> due) {
        if (all.size() > most) {
            // The sort is stable, so equals stay in the alphabet's order.
            all.entrySet().stream()
                    .sorted(Comparator.comparingDouble(key -> -due.applyAsDouble(key.getValue())))
                    .skip(most)
                    .map(Map.Entry::getKey)
                    .toList()
                    .forEach(all::remove);
        }
        return all;
    }

    private static @Nullable Character keyDue(TypingEvent.KeyPressed press) {
        String due = press.expected();
        boolean typed = press.outcome() == KeyOutcome.RIGHT || press.outcome() == KeyOutcome.WRONG;
        return typed && due != null && due.length() == 1 && hasKey(due.charAt(0))
                ? Character.valueOf(Character.toLowerCase(due.charAt(0)))
                : null;
    }

    /** The scripts that an input method composes, such as Han, kana and Hangul, all lie higher in Unicode. */
    private static boolean hasKey(char character) {
        return character <= 0xff || (character < 0x2000 && Character.isAlphabetic(character));
    }

    private static KeyFigures of(TypingEvent.@Nullable KeyPressed previous, TypingEvent.KeyPressed press) {
        if (press.outcome() == KeyOutcome.WRONG) {
            return new KeyFigures(1, 1, 0, 0);
        }
        if (previous == null
                || previous.outcome() != KeyOutcome.RIGHT
                || press.millis() - previous.millis() > LONGEST_WAIT) {
            return new KeyFigures(1, 0, 0, 0);
        }
        return new KeyFigures(1, 0, 1, press.millis() - previous.millis());
    }

    KeyFigures plus(KeyFigures other) {
        return new KeyFigures(due + other.due, missed + other.missed, timed + other.timed, millis + other.millis);
    }

    KeyForm asForm() {
        return new KeyForm(due, missed, timed, (double) millis);
    }

    public double missedPercent() {
        return 100.0 * missed / due;
    }

    public OptionalDouble meanMillis() {
        return timed == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) millis / timed);
    }
}
