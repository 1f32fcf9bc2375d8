package dev.typeathon.command.typing;

import dev.typeathon.events.typing.TypingResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A place on the ladder for beginners. It starts with the letters of the home row, adds the others from the commonest in
 * English to the rarest, and ends with Shift. Stored rungs are numbers, so that order must stay.
 *
 * @param number how many keys have been added
 */
public record Rung(KeyboardLayout layout, int number) {

    public static final int TARGET_WPM = 20;
    public static final int TARGET_ACCURACY = 90;

    static final String SHIFT = "shift";

    private static final String COMMONEST_FIRST = "etaoinshrdlcumwfgypbvkjxqz";

    /** Whether a lesson with this result earns the next key. */
    static boolean isPassedBy(TypingResult result) {
        return result.wpm() >= TARGET_WPM && result.accuracy() >= TARGET_ACCURACY;
    }

    /** The keys that its lessons use, in the order in which they came. */
    public List<String> keys() {
        List<String> all = order();
        return all.subList(0, Math.min(all.size(), home().size() + number));
    }

    /** The keys that are still to come, the next first. */
    public List<String> ahead() {
        List<String> all = order();
        return all.subList(keys().size(), all.size());
    }

    /** The key that this rung added; none on the first. */
    public Optional<String> newest() {
        List<String> keys = keys();
        return number == 0 ? Optional.empty() : Optional.of(keys.get(keys.size() - 1));
    }

    Optional<Rung> next() {
        return ahead().isEmpty() ? Optional.empty() : Optional.of(new Rung(layout, number + 1));
    }

    private List<String> home() {
        return layout.homeRow()
                .chars()
                .mapToObj(Character::toString)
                .filter(COMMONEST_FIRST::contains)
                .toList();
    }

    private List<String> order() {
        var keys = new ArrayList<>(home());
        COMMONEST_FIRST
                .chars()
                .filter(letter -> layout.homeRow().indexOf(letter) < 0)
                .forEach(letter -> keys.add(Character.toString(letter)));
        keys.add(SHIFT);
        return keys;
    }
}
