package dev.typeathon.command.typing;

import dev.typeathon.command.games.Ligatures;
import dev.typeathon.events.typing.TypingMode;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Whether a new game is private: when its player asks for that, and when its text would give a private game away.
 *
 * @param isPrivate tells that of an earlier game, by its id
 * @param privateWords those that the player has mistyped in private games alone; asked only for a correction game
 */
public record PrivacyPolicy(boolean asked, Predicate<String> isPrivate, Supplier<Set<String>> privateWords) {
    boolean covers(Exercise exercise) {
        if (asked) {
            return true;
        }
        if (exercise.repeatOf() != null) {
            return isPrivate.test(exercise.repeatOf());
        }
        return exercise.mode() == TypingMode.CORRECTION && drawsOn(exercise.text(), privateWords.get());
    }

    /** Whether a correction text holds any of these words. */
    static boolean drawsOn(String text, Collection<String> words) {
        Set<String> spelled = words.stream().map(Ligatures::spelledOut).collect(Collectors.toSet());
        return !Collections.disjoint(spelled, List.of(text.split(" ", -1)));
    }
}
