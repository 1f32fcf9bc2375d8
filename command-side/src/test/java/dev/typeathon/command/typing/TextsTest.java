package dev.typeathon.command.typing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.content.Library;
import dev.typeathon.events.typing.VariantEvent.NumbersAdded;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {

    private static final Library LIBRARY = Library.shipped();

    private final Texts texts = new Texts(LIBRARY, new Random(1));

    private Exercise compose(TextRequest request) {
        return texts.compose(request, Map::of);
    }

    private static TextRequest mode(String mode) {
        return new TextRequest(mode, null, null, null, null, null, null);
    }

    private static TextRequest custom(String text) {
        return new TextRequest("custom", null, null, null, null, null, text);
    }

    private static List<String> wordsOf(Exercise exercise) {
        return List.of(exercise.text().split(" "));
    }

    @Test
    void anEllipsisAndLigaturesAreSpelledOutAndOtherSignsStay() {
        assertThat(compose(custom("ﬁne… oﬃce ĳs \ufefb œuf x² ½")).text()).isEqualTo("fine... office ijs لا œuf x² ½");
    }

    @Test
    void aTimedTextHasTwelveCommonWordsASecondAndNoneTwiceRunning() {
        Exercise exercise = compose(mode("timed"));

        assertThat(exercise.settings().seconds()).isEqualTo(30);
        assertThat(wordsOf(exercise))
                .hasSize(360)
                .isSubsetOf(LIBRARY.words(null).words());
        assertThat(exercise.text()).doesNotContainPattern("\\b(\\w+) \\1\\b");
    }

    @ParameterizedTest
    @CsvSource({"timed,120", "timed,600", "sudden-death,300", "correction,600"})
    void aLongTextOutlastsTheFastestTypistAndIsNoLonger(String mode, int seconds) {
        Exercise exercise = compose(new TextRequest(mode, seconds, null, null, null, null, null));

        assertThat(exercise.settings().seconds()).isEqualTo(seconds);
        assertThat(exercise.text().length()).isBetween(seconds * 350 / 12, seconds * 30 + 20);
    }

    @Test
    void aLongTextOfSingleLettersLastsToo() {
        assertThat(WordDraw.evenly(List.of("a", "b")).lasting(600, new Random(1)))
                .hasSize(9_000);
    }

    @ParameterizedTest
    @CsvSource({"words,false", "words,true", "timed,false", "sudden-death,true"})
    void everyTextWithNumbersHasOneInItsFirstSevenWords(String mode, boolean punctuation) {
        for (int text = 0; text < 200; text++) {
            Exercise exercise = compose(new TextRequest(mode, 15, punctuation, 10, null, null, null, true, null));

            assertThat(wordsOf(exercise).subList(0, 7))
                    .filteredOn(word -> word.matches("\"?(0|[1-9]\\d{0,3})[,.?!]?\"?"))
                    .hasSize(1);
            assertThat(exercise.variants()).containsExactly(new NumbersAdded());
        }
    }

    @Test
    void aModeWithoutTheOptionIgnoresNumbers() {
        assertThat(compose(new TextRequest("quote", null, null, null, null, null, null, true, null))
                        .variants())
                .isEmpty();
    }

    @Test
    void punctuationMakesSentences() {
        String sentence = "[A-Z][a-z]*(,? [a-z]+){3,}[.?!]";
        String text = compose(new TextRequest("timed", 60, true, null, null, null, null))
                .text();

        assertThat(text.split("(?<=[.?!]\"?) ", -1)).allMatch(one -> one.matches(sentence + "|\"" + sentence + "\""));
        assertThat(text).contains(",", ".", "?", "!", "\"");
    }

    @ParameterizedTest
    @CsvSource({"short,1,100", "medium,101,250", "long,251,10000"})
    void aQuoteHasTheLengthAskedForAndItsSource(String length, int least, int most) {
        Exercise quote = compose(new TextRequest("quote", null, null, null, length, null, null));

        assertThat(quote.text()).hasSizeBetween(least, most);
        assertThat(quote.source()).isNotBlank();
    }

    @Test
    void aCorrectionTextIsWeightedByCount() {
        var mistyped = new HashMap<>(Map.of("often", 6));
        "abcdefghijkl".chars().forEach(letter -> mistyped.put(Character.toString(letter), 1));

        Exercise exercise = texts.compose(mode("correction"), () -> mistyped);

        assertThat(exercise.notice()).isNull();
        assertThat(wordsOf(exercise)).isSubsetOf(mistyped.keySet());
        assertThat(Collections.frequency(wordsOf(exercise), "often"))
                .isGreaterThan(3 * Collections.frequency(wordsOf(exercise), "a"));
    }

    @Test
    void withTooFewMistypedWordsItFillsUpAndSaysSo() {
        Exercise exercise = texts.compose(mode("correction"), () -> Map.of("rhythm", 900));

        assertThat(exercise.notice()).contains("common words");
        assertThat(Set.copyOf(wordsOf(exercise))).hasSize(10).contains("rhythm");
        assertThat(exercise.text()).doesNotContain("rhythm rhythm");
    }

    @Test
    void aListOfOneWordStillMakesAText() {
        assertThat(WordDraw.evenly(List.of("go")).draw(3, new Random(1))).containsExactly("go", "go", "go");
    }

    @Test
    void aPastedTextIsMadeTypeable() {
        assertThat(compose(custom("\ufeff cafe\u0301\r\n\tsoft\u00adly\u00a0\u200b <b>\0 "))
                        .text())
                .isEqualTo("café softly <b>");
    }

    @Test
    void aRequestOutsideTheLimitsNamesThem() {
        assertThat(compose(custom("𝒜".repeat(10_000))).text()).hasSize(20_000);
        assertThatThrownBy(() -> compose(custom("a".repeat(10_001)))).hasMessageContaining("10,000");
        assertThat(compose(custom("q" + "\u0301".repeat(30))).text()).hasSize(31);
        assertThatThrownBy(() -> compose(custom("q" + "\u0301\u200b\u0316".repeat(30_000))))
                .hasMessageContaining("30 combining marks");
        assertThatThrownBy(() -> compose(custom(" \n"))).hasMessageContaining("at least one word");
        assertThatThrownBy(() -> compose(TextRequest.timed(20)))
                .hasMessageContaining("[15, 30, 45, 60, 120, 300, 600]");
        assertThatThrownBy(() -> compose(TextRequest.words(7))).hasMessageContaining("[10, 25, 50, 100]");
        assertThatThrownBy(() -> compose(mode("zen"))).hasMessageContaining("sudden-death");
    }
}
