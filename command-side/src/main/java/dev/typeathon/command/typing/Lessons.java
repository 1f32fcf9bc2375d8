package dev.typeathon.command.typing;

import dev.typeathon.command.content.Library;
import dev.typeathon.command.typing.FocusedText.Quota;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.LessonSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes the ladder's texts: words of the keys that a rung has, and many of them with its newest. */
final class Lessons {

    private static final int WORDS = 25;
    private static final int WORDS_FOR_THE_NEWEST_KEY = 10;
    private static final int ENOUGH_WORDS = 3;

    private final Library library;
    private final RandomGenerator random;

    Lessons(Library library, RandomGenerator random) {
        this.library = library;
        this.random = random;
    }

    Exercise on(Rung rung) {
        var letters = new ArrayList<>(rung.keys());
        boolean capitals = letters.remove(Rung.SHIFT);
        Collections.shuffle(letters, new Random(random.nextLong()));
        var targets = new ArrayList<String>();
        rung.newest()
                .filter(letters::contains)
                .ifPresent(newest -> targets.addAll(Collections.nCopies(WORDS_FOR_THE_NEWEST_KEY, newest)));
        targets.addAll(letters);
        String text = FocusedText.of(wordsOf(letters, rung.layout()), targets, Quota.NONE, WORDS, random);
        var settings = new TypingSettings(null, WORDS, false, null, null);
        return Exercise.of(TypingMode.WORDS, settings, capitals ? withCapitals(text) : text, null)
                .asPractice()
                .with(new LessonSet(rung.layout().label(), rung.number()));
    }

    /** All that a lesson on these letters can hold. */
    List<String> wordsOf(List<String> letters, KeyboardLayout layout) {
        String known = String.join("", letters);
        List<String> real = library.words(Drills.LARGER_LIST).words().stream()
                .filter(word -> word.chars().allMatch(letter -> known.indexOf(letter) >= 0))
                .toList();
        Stream<String> groups = letters.stream()
                .filter(letter ->
                        real.stream().filter(word -> word.contains(letter)).count() < ENOUGH_WORDS)
                .flatMap(letter -> groupsFor(letter, known, layout));
        return Stream.concat(real.stream(), groups).distinct().toList();
    }

    /**
     * Syllables; or before the first vowel, as on AZERTY's home row, the two hands by turns. They follow a few fixed
     * patterns, and not chance, so that a test can list them all and none can spell something offensive.
     */
    private static Stream<String> groupsFor(String letter, String known, KeyboardLayout layout) {
        List<String> vowels = Stream.of("a", "e").filter(known::contains).toList();
        if (vowels.isEmpty()) {
            char opposite = layout.opposite(letter.charAt(0));
            return Stream.of(letter + opposite + letter, letter + opposite + opposite + letter);
        }
        return vowels.stream()
                .filter(vowel -> !vowel.equals(letter))
                .flatMap(vowel -> Stream.of(letter + vowel, vowel + letter + vowel, letter + vowel + "l"))
                .filter(group -> group.chars().allMatch(each -> known.indexOf(each) >= 0));
    }

    private static String withCapitals(String text) {
        String[] words = text.split(" ", -1);
        for (int at = 0; at < words.length; at += 2) {
            words[at] = Character.toUpperCase(words[at].charAt(0)) + words[at].substring(1);
        }
        return String.join(" ", words);
    }
}
