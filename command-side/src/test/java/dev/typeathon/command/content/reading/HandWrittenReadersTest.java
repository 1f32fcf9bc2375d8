package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.questions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Fuzzes the two readers that no library stands behind. */
class HandWrittenReadersTest {
    @Property(seed = "11", tries = 200)
    void giftGivesBackWhatWasWritten(@ForAll("quizzes") List<Question> validator) {
        String text = validator.stream()
                .map(question -> "%s {\n=%s#Right.\n%s}"
                        .formatted(
                                escaped(question.text()),
                                escaped(question.answers().get(0)),
                                question.wrong().stream()
                                        .map(choice -> "~" + escaped(choice))
                                        .collect(Collectors.joining(" "))))
                .collect(Collectors.joining("\n\n"));

        assertThat(questions(text).reading().items()).isEqualTo(validator);
    }

    @Property(seed = "12", tries = 200)
    void aikenGivesBackWhatWasWritten(@ForAll("quizzes") List<Question> validator, @ForAll boolean gaps) {
        var text = new StringBuilder();
        for (Question question : validator) {
            var choices = new ArrayList<>(question.wrong());
            int right = question.text().length() % (choices.size() + 1);
            choices.add(right, question.answers().get(0));
            text.append(question.text()).append('\n');
            for (int index = 0; index < choices.size(); index++) {
                text.append("%c) %s\n".formatted('A' + index, choices.get(index)));
            }
            text.append("ANSWER: %c\n".formatted('A' + right)).append(gaps ? "\n" : "");
        }

        assertThat(questions(text.toString()).reading().items()).isEqualTo(validator);
    }

    @Property(seed = "13", tries = 1_500)
    void noGiftItemIsLostSilently(@ForAll("giftScraps") List<String> items) {
        String text = items.stream().map(item -> "x" + item).collect(Collectors.joining("\n\n"));

        Reading<Question> reading = read(Gift::read, text);

        long lost = reading.problems().stream()
                .filter(problem -> problem.line() > 0 && problem.severity() != Problem.Severity.NOTE)
                .count();
        assertThat(reading.items().size() + lost).isEqualTo(items.size());
        assertPlayable(reading);
    }

    @Property(seed = "14", tries = 1_500)
    void everyAikenAnswerLineGivesAQuestionOrAnError(@ForAll("aikenScraps") List<String> lines) {
        Reading<Question> reading =
                read((source, validator) -> new Aiken(validator).read(source), String.join("\n", lines));

        long unanswered = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).startsWith("ANSWER"))
                .filter(index -> reading.errors().stream().noneMatch(error -> error.line() == index + 1))
                .count();
        assertThat(reading.items()).hasSize((int) unanswered);
        assertPlayable(reading);
    }

    @Provide
    Arbitrary<List<Question>> quizzes() {
        Arbitrary<String> phrase = Arbitraries.strings()
                .withChars("abn é猫~=#{}:\\<&,;\"")
                .ofMaxLength(12)
                .map(text -> Text.tidy("So " + text + "!"));
        return Combinators.combine(
                        phrase, phrase.list().uniqueElements().ofMinSize(2).ofMaxSize(6))
                .as((text, choices) ->
                        new Question(text, choices.subList(0, 1), choices.subList(1, choices.size()), null))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    @Provide
    Arbitrary<List<String>> giftScraps() {
        Arbitrary<String> scrap = Arbitraries.of(
                        "=",
                        "~",
                        "#",
                        "####",
                        "::",
                        ":",
                        "..",
                        "\\",
                        "%",
                        "%50%",
                        "%100%",
                        "->",
                        "T",
                        "1",
                        "-",
                        "e9",
                        "a",
                        "b",
                        " ",
                        "[html]",
                        "<",
                        "&#x110000;",
                        "😀",
                        "{",
                        "}")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
        Arbitrary<String> braced = Combinators.combine(scrap, scrap).as((text, answers) -> text + "{" + answers + "}");
        return Arbitraries.oneOf(scrap, braced).list().ofMaxSize(4);
    }

    @Provide
    Arbitrary<List<String>> aikenScraps() {
        return Arbitraries.of(
                        "Why?",
                        "Title",
                        "A) yes",
                        "B) no",
                        "B. yes",
                        "C)",
                        "ANSWER: A",
                        "ANSWER: B",
                        "ANSWER: C",
                        "ANSWER:",
                        "ANSWER: A,B",
                        "ANSWER: ,",
                        "")
                .list()
                .ofMaxSize(20);
    }

    private static Reading<Question> read(BiConsumer<Source, QuestionValidator> reader, String text) {
        var collector = new ItemCollector<Question>();
        reader.accept(
                Source.of(Uploads.utf8(text), null, Layout.DETECTED),
                new QuestionValidator(collector, new Attachments(null), new HashMap<>()));
        // Stated columns keep the errors of a mostly faulty file apart.
        return collector.reading("questions", Source.of(new byte[0], null, new Layout(List.of(Column.QUESTION), null)));
    }

    private static void assertPlayable(Reading<Question> reading) {
        assertThat(reading.items()).allSatisfy(question -> {
            assertThat(question.text()).isNotBlank();
            assertThat(question.answers())
                    .isNotEmpty()
                    .noneMatch(String::isBlank)
                    .noneMatch(question.wrong()::contains);
        });
    }

    private static String escaped(String text) {
        return text.replaceAll("[~=#{}:\\\\]", "\\\\$0");
    }
}
