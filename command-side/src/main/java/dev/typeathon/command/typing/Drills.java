package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.typing.FocusedText.Quota;
import dev.typeathon.events.content.Quote;
import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes drills: practice on a number of words that are rich in a few keys. */
public final class Drills {

    /** What a request calls it. It is stored as a words game. */
    public static final String MODE = "drill";

    /** The default list lacks whole letters. */
    static final String LARGER_LIST = "english-1k";

    /** The shortest drill has a word for each. */
    private static final int MOST_KEYS = 10;

    private static final int LONGEST_KEYS = 100;
    private static final int KEYS_WITHOUT_HISTORY = 3;

    /** Both lie above what is promised, three times and a quarter, because ordinary texts differ. */
    private static final double TIMES_AS_FREQUENT = 4;

    private static final double SHARE_THAT_IS_ENOUGH = 0.27;

    private record Focus(
            List<String> keys, List<String> pairs, @Nullable String notice) {}

    private final Library library;
    private final RandomGenerator random;

    Drills(Library library, RandomGenerator random) {
        this.library = library;
        this.random = random;
    }

    /** @param forms how the player's keys have gone lately; asked only if the request names none */
    Exercise compose(TextRequest request, Supplier<Map<String, KeyForm>> forms) {
        int count = request.checkedWords();
        List<String> picked = keysIn(request.keys());
        var named = new DrillWords(library.words(request.pack()));
        boolean english = List.of(library.words(null).name(), LARGER_LIST).contains(named.name());
        DrillWords widest = english ? new DrillWords(library.words(LARGER_LIST)) : named;
        Focus focus = picked.isEmpty() ? weakest(forms.get(), widest) : checked(picked, widest);
        boolean suffices = request.pack() != null
                && focus.keys().stream().allMatch(named::hasEnoughFor)
                && focus.pairs().stream().allMatch(named::canDrill);
        DrillWords list = suffices ? named : widest;
        String letters = focus.keys().stream()
                .filter(key -> Character.isLetter(key.codePointAt(0)))
                .collect(Collectors.joining());
        double ordinary = (english ? ordinaryEnglish() : Stream.of(named.text()))
                .mapToDouble(text -> shareOf(letters, text))
                .max()
                .orElseThrow();
        return drill(
                focus, list, new Quota(letters, Math.min(SHARE_THAT_IS_ENOUGH, TIMES_AS_FREQUENT * ordinary)), count);
    }

    /** Prose has far more of some letters than a list has, such as the h of "the". */
    private Stream<String> ordinaryEnglish() {
        return Stream.of(
                String.join(" ", library.words(null).words()),
                String.join(" ", library.words(LARGER_LIST).words()),
                library.quotes(null).quotes().stream().map(Quote::text).collect(Collectors.joining(" ")));
    }

    private static double shareOf(String letters, String text) {
        return text.codePoints()
                .filter(Character::isLetter)
                .map(letter -> letters.indexOf(Character.toLowerCase(letter)) < 0 ? 0 : 1)
                .average()
                .orElse(0);
    }

    private Exercise drill(Focus focus, DrillWords list, Quota quota, int count) {
        List<String> targets =
                Stream.concat(focus.keys().stream(), focus.pairs().stream()).toList();
        String text = FocusedText.of(list.wordsFor(focus.keys(), random), targets, quota, count, random);
        String notice = focus.notice();
        if (quota.surplus(text) < 0) {
            String poor = "The list %s has no words that are richer in these keys.".formatted(list.name());
            notice = notice == null ? poor : notice + " " + poor;
        }
        var settings = new TypingSettings(null, count, false, null, list.name());
        return new Exercise(TypingMode.WORDS, settings, text, null, null, notice)
                .asPractice()
                .with(new DrillSet(String.join("", focus.keys()), focus.pairs()));
    }

    /** Each once, in lower case. Spaces may stand between them. */
    private static List<String> keysIn(@Nullable String keys) {
        if (keys == null) {
            return List.of();
        }
        if (keys.length() > LONGEST_KEYS) {
            throw tooManyKeys();
        }
        List<String> each = FocusedText.folded(Normalizer.normalize(keys, Normalizer.Form.NFC))
                .codePoints()
                .filter(key -> !Character.isWhitespace(key) && !Character.isSpaceChar(key))
                .distinct()
                .mapToObj(Character::toString)
                .toList();
        if (each.size() > MOST_KEYS) {
            throw tooManyKeys();
        }
        return each;
    }

    private static Refusal tooManyKeys() {
        return new Refusal("A drill has at most %d keys.".formatted(MOST_KEYS));
    }

    private static Focus checked(List<String> keys, DrillWords list) {
        List<String> lacking = keys.stream()
                .filter(key -> !list.canDrill(key))
                .map(key -> "\"" + key + "\"")
                .toList();
        if (!lacking.isEmpty()) {
            throw new Refusal("No word of the list %s has %s. Choose other keys, or another word list."
                    .formatted(list.name(), String.join(" or ", lacking)));
        }
        return new Focus(keys, List.of(), null);
    }

    private static Focus weakest(Map<String, KeyForm> forms, DrillWords list) {
        var weak = new WeakKeys(forms, list::canDrill);
        List<String> keys = weak.keys();
        List<String> pairs = weak.pairs();
        if (!keys.isEmpty() || !pairs.isEmpty()) {
            return new Focus(keys.isEmpty() ? keysIn(String.join("", pairs)) : keys, pairs, null);
        }
        List<String> leastGood = weak.leastGood();
        return leastGood.isEmpty()
                ? new Focus(
                        list.rarest(KEYS_WITHOUT_HISTORY),
                        List.of(),
                        "You have typed too little to have weakest keys here, so these are rare ones.")
                : new Focus(leastGood, List.of(), "None of your keys is clearly weak. These come closest.");
    }
}
