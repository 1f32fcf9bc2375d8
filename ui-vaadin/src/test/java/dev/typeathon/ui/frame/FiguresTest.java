package dev.typeathon.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.Unrounded;
import dev.typeathon.ui.api.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class FiguresTest {

    @Example
    void aFigureThatIsStoredAsAHalfIsShownByItsCounts() {
        assertThat(Figures.percent(stored(127, 2, 30_000).accuracy())).isEqualTo("98.4%");
        assertThat(Figures.percent(stored(1969, 31, 30_000).accuracy())).isEqualTo("98.5%");
    }

    @Property(seed = "5", tries = 5_000)
    void aGameIsRoundedOnce(
            @ForAll @IntRange(min = 1, max = 5_000) int right,
            @ForAll @IntRange(max = 300) int mistakes,
            @ForAll @IntRange(min = 1_000, max = 1_199_999) int millis) {
        Unrounded game = stored(right, mistakes, millis);

        assertThat(Figures.tenths(game.wpm())).isEqualTo(tenths(12_000L * right, millis));
        assertThat(Figures.tenths(game.accuracy())).isEqualTo(tenths(100L * right, right + mistakes));
    }

    private static Unrounded stored(int right, int mistakes, int millis) {
        double wpm = Decimals.two(right / 5.0 / (millis / 60_000.0));
        double accuracy = Decimals.two(100.0 * right / (right + mistakes));
        return Unrounded.of(
                new TypingResult(true, millis, wpm, wpm, accuracy, 0, mistakes, 0, List.of(), List.of()), right);
    }

    private static String tenths(long dividend, long divisor) {
        return BigDecimal.valueOf(dividend)
                .divide(BigDecimal.valueOf(divisor), 1, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
