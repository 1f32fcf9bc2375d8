package dev.typeathon.command.typing;

import static dev.typeathon.command.typing.Playing.exercise;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.games.Key;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesVersionsTest {

    private static Playing under(int rules, TypingMode mode, String text, String contest) {
        return new Playing(new Started(
                "p-ann", mode, exercise(mode, text).settings(), text, null, false, null, contest, null, rules));
    }

    @Test
    void aNewGameGetsRules2() {
        assertThat(GameRecord.of(Playing.play("a").stream()).rules()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 36"})
    void aGameIsPlayedRecordedAndVerifiedByItsOwnRules(int rules, double wpm) {
        Playing game = under(rules, TypingMode.WORDS, "天气很好", null).keys("天汽很好 ");

        assertThat(game.result().wpm()).isEqualTo(wpm);
        assertThat(GameRecord.of(game.stream()).score()).isEqualTo(game.result());
        assertThat(Audit.faultIn(game.stream())).isEmpty();
    }

    @Test
    void underRules2EverySpaceSeparatorAndNothingElseIsASpace() {
        int[] characters = IntStream.rangeClosed(0, Character.MAX_CODE_POINT).toArray();

        assertThat(IntStream.of(characters).filter(point -> TypingRules.V2.plain(point) == ' '))
                .containsExactlyElementsOf(IntStream.of(characters)
                        .filter(point -> Character.getType(point) == Character.SPACE_SEPARATOR)
                        .boxed()
                        .toList());
    }

    @ParameterizedTest(name = "rules {0}, contest {1}, first key at {2}, last at {3}: ranked {4}")
    @CsvSource({
        "2, , 0, 0, false",
        "2, , 0, 7500, false",
        "2, , 0, 7501, true",
        "2, , 9000, 16000, false",
        "2, c-cup, 0, 0, true",
        "1, , 0, 0, true"
    })
    void aGameWithNoKeyInItsSecondHalfIsIdle(int rules, String contest, long first, long last, boolean ranked) {
        Playing game = under(rules, TypingMode.TIMED, "the cat", contest)
                .send(List.of(new Key(first, "t"), new Key(last, "h")), first + 15_000);

        assertThat(((Finished) game.last()).ranked()).isEqualTo(ranked);
    }

    @Test
    void aSuddenDeathRunIsIdleOnlyIfItsClockRunsOut() {
        String words = "a ".repeat(10);
        Playing fallen = under(2, TypingMode.SUDDEN_DEATH, words + "a", null).keys(words + "x");
        Playing left =
                under(2, TypingMode.SUDDEN_DEATH, words + "a", null).keys(words).clock(15_000);

        assertThat(((Finished) fallen.last()).ranked()).isTrue();
        assertThat(((Finished) left.last()).ranked()).isFalse();
    }
}
