package dev.typeathon.command.typing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.typing.TypingResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Recorded games with their right results. {@code -Dtypeathon.cases=FILE} scores another file of the same form. */
class CasesTest {

    private static final ObjectMapper JSON = EventJson.newMapper();

    private static final String OF_RULES_1 = System.getProperty("typeathon.cases", "src/test/resources/typing.jsonl");

    @TestFactory
    Stream<DynamicTest> everyGameGetsItsExpectedResult() throws IOException {
        return read(OF_RULES_1).stream().map(CasesTest::scoring);
    }

    @TestFactory
    Stream<DynamicTest> rules2GiveThoseGamesTheSameResults() throws IOException {
        return read(OF_RULES_1).stream().map(game -> scoring(game.put("rules", 2)));
    }

    @TestFactory
    Stream<DynamicTest> whereTheRulesDifferARecordNamesItsOwn() throws IOException {
        return read("src/test/resources/typing-rules-2.jsonl").stream().map(CasesTest::scoring);
    }

    private static List<ObjectNode> read(String file) throws IOException {
        List<ObjectNode> games = JSON.readerFor(ObjectNode.class)
                .<ObjectNode>readValues(Files.readString(Path.of(file)))
                .readAll();
        assertThat(games).isNotEmpty();
        return games;
    }

    private static DynamicTest scoring(JsonNode game) {
        return DynamicTest.dynamicTest(game.path("name").asText(), () -> {
            TypingResult result = JSON.treeToValue(game, GameRecord.class).score();
            assertHolds("result", JSON.valueToTree(result), game.path("expect"));
        });
    }

    private static void assertHolds(String path, JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            expected.properties()
                    .forEach(field ->
                            assertHolds(path + "." + field.getKey(), actual.path(field.getKey()), field.getValue()));
        } else if (expected.isArray()) {
            assertThat(actual.size()).as("size of " + path).isEqualTo(expected.size());
            for (int at = 0; at < expected.size(); at++) {
                assertHolds(path + "[" + at + "]", actual.path(at), expected.path(at));
            }
        } else if (expected.isNumber()) {
            assertThat(actual.asDouble(Double.NaN)).as(path).isCloseTo(expected.asDouble(), within(0.011));
        } else {
            assertThat(actual).as(path).isEqualTo(expected);
        }
    }
}
