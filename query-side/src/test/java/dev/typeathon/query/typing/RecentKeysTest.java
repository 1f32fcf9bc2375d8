package dev.typeathon.query.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.Unrounded;
import dev.typeathon.events.typing.Variants;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecentKeysTest {

    @Test
    void lettersOfAnyAlphabetHaveFiguresAndIdeographsHaveNone() {
        assertThat(KeyFigures.of(presses("ÉüñЖ7我한"))).containsOnlyKeys("é", "ü", "ñ", "ж", "7");
    }

    @Test
    void aPairIsTwoLettersThatCameTogetherMoreThanOnce() {
        assertThat(KeyFigures.ofPairs(presses("Thж, thж, a")))
                .containsOnlyKeys("th", "hж")
                .containsEntry("th", new KeyFigures(2, 0, 2, 200));
    }

    @Test
    void keysAndPairsStayBoundedAndStillTakeInTheLatestGames() {
        var random = new Random(1);
        TypingTally tally = TypingTally.NONE;
        for (int game = 0; game < 20; game++) {
            String text =
                    random.ints(300, 0x100, 0x500).mapToObj(Character::toString).collect(Collectors.joining());
            tally = tally.plus("t-" + game, game(text.repeat(5)));
        }
        tally = tally.plus("t-last", game("th th"));

        assertThat(tally.keys()).hasSize(200);
        assertThat(tally.lately().keys()).hasSize(200).containsKey("t");
        assertThat(tally.lately().pairs()).hasSize(150).containsKey("th");
    }

    private static TypingDetail game(String text) {
        var settings = new TypingSettings(null, 10, false, null, null);
        List<KeyPressed> presses = presses(text);
        var game = new TypingDetail(
                TypingMode.WORDS,
                settings,
                true,
                false,
                1,
                1,
                1,
                1,
                1,
                0,
                List.of(),
                List.of(),
                KeyFigures.of(presses));
        return game.with(new Unrounded(1, 1), Variants.NONE, game.effort(), KeyFigures.ofPairs(presses));
    }

    private static List<KeyPressed> presses(String text) {
        return IntStream.range(0, text.length())
                .mapToObj(at -> {
                    String key = text.substring(at, at + 1);
                    return new KeyPressed(at, at * 100L, key, key, 0, KeyOutcome.RIGHT);
                })
                .toList();
    }
}
