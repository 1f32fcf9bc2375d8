package dev.typeathon.command.typing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Listing;
import dev.typeathon.command.typing.FocusedText.Quota;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.events.typing.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DrillsTest {
    private static final Library LIBRARY = Library.shipped();
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";

    /** The usual table of each letter's share of English prose, in hundredths of a percent. */
    private static final int[] IN_PROSE = {
        817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241, 675, 751, 193, 10, 599, 633, 906, 276, 98, 236,
        15, 197, 7
    };

    private final Random random = new Random(1);
    private final Drills drills = new Drills(LIBRARY, random);
    private final Map<String, KeyForm> forms = new HashMap<>();

    @Test
    void everyDrillOfOneLetterIsRichInItAndVaried() {
        for (String letter : each(ALPHABET)) {
            for (int words : TextRequest.WORDS) {
                Exercise drill = mustBeRich(letter, words, null);

                assertThat(Set.copyOf(wordsOf(drill)))
                        .as(drill.text())
                        .hasSizeGreaterThanOrEqualTo(Math.min(words, 20) * 4 / 5);
                assertThat(drill.text()).doesNotContainPattern("\\b(\\w+) \\1\\b");
            }
        }
    }

    @Test
    void everyDrillOfSeveralLettersIsRichInThemAndHasEach() {
        for (int round = 0; round < 150; round++) {
            int words = TextRequest.WORDS.get(round % TextRequest.WORDS.size());
            mustBeRich(List.of("eq", "qzxj", "eqzxj", "tqzxjkv").get(round / 4 % 4), words, null);
            mustBeRich(someOf(ALPHABET, random.nextInt(2, 11)), words, round % 2 == 0 ? null : "english-200");
            mustBeRich("hw", words, "english-1k");
        }
    }

    @Test
    void everyLetterOfEveryShippedListCanBeDrilled() {
        for (Listing list : LIBRARY.list(PackKind.WORDS)) {
            ordinary(list.name())
                    .codePoints()
                    .filter(Character::isLetter)
                    .distinct()
                    .forEach(letter -> mustBeRich(Character.toString(letter), 25, list.name()));
        }
    }

    @Test
    void theDefaultListMakesWayOnlyWhereItHasTooFewWords() {
        assertThat(drill("e", 25, "english-200").settings().pack()).isEqualTo("english-200");
        assertThat(drill("z", 25, "english-200").settings().pack()).isEqualTo("english-1k");
        assertThat(drill("e", 25, null).settings().pack()).isEqualTo("english-1k");
    }

    @Test
    void aKeyWithOneWordIsSpreadAmongOthers() {
        List<String> words = List.of("size", "one", "two", "three", "four", "five");

        String text = FocusedText.of(words, List.of("z"), new Quota("z", 0.01), 25, random);

        assertThat(Collections.frequency(List.of(text.split(" ")), "size")).isBetween(2, 6);
    }

    @Test
    void capitalsCountAsTheirLettersAndDigitsAndSignsGetGroupsOfTheirOwn() {
        Exercise drill = drill("Q 7;(q", 25, null);

        assertThat(setOf(drill).keys()).isEqualTo("q7;(");
        assertThat(drill.text()).contains("q", "7").containsPattern("[a-z];").containsPattern("\\([a-z]");
    }

    @Test
    void aRefusalNamesTheKeyOrTheLimit() {
        assertThatThrownBy(() -> drill("aжé", 25, null)).hasMessageContaining("english-1k has \"ж\" or \"é\"");
        assertThatThrownBy(() -> drill("😀", 25, null)).hasMessageContaining("😀");
        assertThatThrownBy(() -> drill("abcdefghijk", 25, null)).hasMessageContaining("at most 10 keys");
    }

    @Test
    void withoutHistoryItDrillsRareKeysAndSaysSo() {
        forms.put("k", new KeyForm(2, 1, 1, 900));

        Exercise drill = drill(null, 25, null);

        assertThat(each(setOf(drill).keys())).hasSize(3).isSubsetOf("j", "q", "x", "z");
        assertThat(drill.notice()).contains("too little");
    }

    @Test
    void aTypistWhoIsSlowOnThreeKeysGetsADrillOfJustThose() {
        for (int typist = 0; typist < 100; typist++) {
            forms.clear();
            String slow = someOf(ALPHABET, 3);
            for (int game = 0; game < 4; game++) {
                play(drill(someOf(ALPHABET, 10), 50, null).text() + " " + ALPHABET.repeat(3), slow);
            }

            Exercise drill = drill(null, 25, null);

            assertThat(each(setOf(drill).keys())).containsExactlyInAnyOrderElementsOf(each(slow));
            assertThat(drill.notice()).isNull();
        }
    }

    @Test
    void aKeyThatHasBeenMendedStopsBeingDrilled() {
        for (int game = 0; game < 30; game++) {
            play(ALPHABET.repeat(5), "qv");
        }
        assertThat(setOf(drill(null, 25, null)).keys()).contains("q");

        for (int game = 0; game < 8; game++) {
            play(drill(null, 25, null).text(), "v");
        }

        assertThat(setOf(drill(null, 25, null)).keys()).isEqualTo("v");
    }

    @Test
    void missesCountAndSoDoesAPairThatIsWorseThanItsSecondLetter() {
        ALPHABET.chars().forEach(key -> forms.put(Character.toString(key), new KeyForm(40, 1, 38, 38 * 200)));
        forms.put("b", new KeyForm(40, 12, 20, 20 * 200));
        forms.put("ab", new KeyForm(10, 3, 7, 7 * 200));
        forms.put("ck", new KeyForm(10, 0, 10, 10 * 500));
        forms.put("ж", new KeyForm(40, 30, 10, 10 * 900));

        Exercise drill = drill(null, 25, null);

        assertThat(setOf(drill)).isEqualTo(new DrillSet("b", List.of("ck")));
        assertThat(drill.text()).contains("ck");
    }

    /** With an uneven hand that misses one key in fifty, and takes two and a half times as long on the slow ones. */
    private void play(String text, String slow) {
        text.chars()
                .mapToObj(Character::toString)
                .collect(Collectors.groupingBy(key -> key))
                .forEach((key, presses) -> {
                    long missed = presses.stream()
                            .filter(press -> random.nextInt(50) == 0)
                            .count();
                    long timed = presses.size() - missed;
                    double millis = random.doubles(timed, 100, 300).sum() * (slow.contains(key) ? 2.5 : 1);
                    forms.merge(
                            key,
                            new KeyForm(presses.size(), (double) missed, (double) timed, millis),
                            KeyForm::followedBy);
                });
    }

    private Exercise mustBeRich(String keys, int words, String pack) {
        Exercise drill = drill(keys, words, pack);
        String text = drill.text().toLowerCase(Locale.ROOT);
        String used = drill.settings().pack();
        double ordinary = shareOf(keys, ordinary(used));
        if (used.startsWith("english")) {
            double prose = keys.chars().map(key -> IN_PROSE[key - 'a']).sum() / 10_000.0;
            ordinary = Collections.max(
                    List.of(prose, shareOf(keys, ordinary("english-200")), shareOf(keys, ordinary("english-1k"))));
        }

        assertThat(shareOf(keys, text)).as("%s in %s", keys, text).isGreaterThanOrEqualTo(Math.min(0.25, 3 * ordinary));
        assertThat(text).contains(each(keys));
        assertThat(wordsOf(drill)).hasSize(words).isSubsetOf(LIBRARY.words(used).words());
        assertThat(drill.practice()).isTrue();
        return drill;
    }

    private static String ordinary(String pack) {
        return String.join(" ", LIBRARY.words(pack).words()).toLowerCase(Locale.ROOT);
    }

    private static double shareOf(String keys, String text) {
        return text.chars()
                .filter(Character::isLetter)
                .map(letter -> keys.indexOf(letter) < 0 ? 0 : 1)
                .average()
                .orElseThrow();
    }

    private String someOf(String letters, int count) {
        var all = new ArrayList<>(each(letters));
        Collections.shuffle(all, random);
        return String.join("", all.subList(0, count));
    }

    private Exercise drill(String keys, int words, String pack) {
        return drills.compose(new TextRequest("drill", null, null, words, null, pack, null, null, keys), () -> forms);
    }

    private static List<String> each(String keys) {
        return keys.codePoints().mapToObj(Character::toString).toList();
    }

    private static DrillSet setOf(Exercise drill) {
        return Variants.of(drill.variants()).drill();
    }

    private static List<String> wordsOf(Exercise drill) {
        return List.of(drill.text().split(" "));
    }
}
