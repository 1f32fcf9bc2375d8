package dev.typeathon.infra.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Program.Outcome;
import dev.typeathon.infra.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ScoreTest {

    private static final String GAME = "{'name':'é','mode':'words','text':'go','keys':[[0,'g'],[2100,'o']]}";

    private static Outcome score(String... lines) {
        Path file = Scratch.write(
                Scratch.folder("score").resolve("games.jsonl"),
                String.join("\r\n", lines).replace('\'', '"'));
        return Program.runHere("score", file.toString());
    }

    @Test
    void itPrintsOneResultALineWithTheRecordsName() {
        assertThat(score("\ufeff" + GAME, "", GAME).succeeded().lines())
                .hasSize(2)
                .allSatisfy(line -> assertThat(line)
                        .startsWith("{\"name\":\"é\",\"finished\":true,\"millis\":2100,\"wpm\":11.43,")
                        .contains("\"secondAccuracy\":null"));
    }

    @Test
    void aBadRecordIsNamedByItsLineAndTheRestAreScored() {
        Outcome outcome = score(
                GAME.replace("words", "zen"),
                GAME.replace("words", "timed"),
                GAME.replace("[0,", "[3000,"),
                GAME.replace("[0,'g']", "'g'"),
                GAME.replace("2100", "99999999999"),
                "[]",
                GAME,
                "{'mode':");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out().lines()).hasSize(1);
        assertThat(outcome.err())
                .containsSubsequence(
                        "Line 1: \"mode\" must be",
                        "Line 2: A timed game needs \"seconds\"",
                        "Line 3: Time runs backwards",
                        "Line 4: \"keys\" has a value",
                        "Line 5: A game lasts at most 3 hours",
                        "Line 6: A record is one JSON object",
                        "Line 8: This is not valid JSON");
    }

    @Test
    void aRecordIsScoredByItsOwnRulesAndRefusedUnderUnknownOnes() {
        String game = "{'mode':'custom','text':'«a»','keys':[[0,'»'],[1,'a'],[2,'«'],[3,' ']]";
        Outcome outcome = score(game + "}", game + ",'rules':2}", game + ",'rules':3}");

        assertThat(outcome.out())
                .containsSubsequence("\"wpm\":0.0", "\"wpm\":36.0")
                .hasLineCount(2);
        assertThat(outcome.err()).contains("Line 3: This release does not know version 3 of the typing rules.");
    }

    @Test
    void aMissingFileGetsOneSentence() {
        assertThat(Program.runHere("score", "no-such-file").err().lines())
                .singleElement()
                .asString()
                .contains("no-such-file");
    }
}
