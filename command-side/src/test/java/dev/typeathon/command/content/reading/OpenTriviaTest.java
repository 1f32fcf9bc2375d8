package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.clicked;
import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jsoup.nodes.Document.OutputSettings;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OpenTriviaTest {
    static Stream<Named<UnaryOperator<String>>> encodings() {
        return Stream.of(
                named("HTML", text -> Entities.escape(text, new OutputSettings().charset("ascii"))),
                named("legacy URL", text -> URLEncoder.encode(text, StandardCharsets.UTF_8)),
                named(
                        "RFC 3986",
                        text -> URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20")),
                named("base64", text -> Base64.getEncoder().encodeToString(utf8(text))));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void eachEncodingIsRecognisedAndUndoneOnce(UnaryOperator<String> encode) {
        String json = "{\"response_code\":0,\"results\":[%s]}"
                .formatted(entry(
                        encode.apply("Which is \"100%\" naïve?"), encode.apply("C++"), encode.apply("&amp; %20")));

        assertThat(questions(json).questions())
                .containsExactly(clicked("Which is \"100%\" naïve?", "C++", "&amp; %20"));
    }

    @Test
    void severalRepliesInOneFileAreAllRead() {
        String json =
                "{\"results\":[%s]}\n{\"results\":[%s]}".formatted(entry("2+2?", "4", "5"), entry("3+3?", "6", "7"));

        assertThat(questions(json).questions()).containsExactly(clicked("2+2?", "4", "5"), clicked("3+3?", "6", "7"));
    }

    @Test
    void faultsAreNamedByLineAndWhatCameBeforeIsKept() {
        Draft draft =
                questions("[\n" + entry("Fine?", "Yes", "No") + ",\n{\"question\":\"Lost?\"},\n7,\n{\"question\":");

        assertThat(draft.size()).isEqualTo(1);
        assertThat(draft.reading().errors()).extracting(Problem::line).containsExactly(3, 4, 5);
        assertThat(problems(draft).get(2)).contains("cut short");
    }

    private static String entry(String question, String right, String wrong) {
        return "{\"question\":\"%s\",\"correct_answer\":\"%s\",\"incorrect_answers\":[\"%s\"]}"
                .formatted(question, right, wrong);
    }
}
