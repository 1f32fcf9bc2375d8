package dev.typeathon.command.trivia;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.content.Question;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class JudgePropertiesTest {
    private static final String[] PIECES =
            "a |the |x|B|cat|sin|major|é|का|0|1|000|٢|½|²|ⁿ|₂|$|\\|^|_|+|-|/|.|,|;|:|!|'|\"|(|)|[|]| ".split("\\|");

    @Provide
    Arbitrary<String> answers() {
        return Arbitraries.of(PIECES).list().ofMinSize(1).ofMaxSize(8).map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1")
    void anAnswerMatchesItselfInAnyCaseAndWithSpacesAround(@ForAll("answers") String answer) {
        assertThat(accepts(answer, " " + answer.toUpperCase(Locale.ROOT) + " ")).isTrue();
        assertThat(accepts(answer, " " + answer.toLowerCase(Locale.ROOT))).isTrue();
    }

    @Property(seed = "2")
    void theAnswerAndWhatIsTypedCanChangePlaces(@ForAll("answers") String one, @ForAll @IntRange(max = 40) int place) {
        String other = new StringBuilder(one).deleteCharAt(place % one.length()).toString();

        assertThat(accepts(one, other)).isEqualTo(accepts(other, one));
    }

    @Property(seed = "3")
    void aPriceIsTheSameInAnyCountryAndNoOther(
            @ForAll @IntRange(min = 1) int cents, @ForAll @IntRange(max = 5) int country) {
        var format = NumberFormat.getInstance(Locale.forLanguageTag(
                List.of("en", "de", "fr", "de-CH", "ar-EG", "mr").get(country)));
        format.setMinimumFractionDigits(2);
        var price = BigDecimal.valueOf(cents, 2);

        assertThat(accepts(format.format(price), price.stripTrailingZeros().toPlainString()))
                .isTrue();
        assertThat(accepts(format.format(price), String.valueOf(cents))).isFalse();
    }

    private static boolean accepts(String answer, String typed) {
        return Judge.accepts(new Question("?", List.of(answer), List.of(), null), typed);
    }
}
