package dev.typeathon.infra.content;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code typeathon content check}. */
@Command(
        name = "check",
        description = "Print what a file holds, one JSON object a line. Exits with 1 if any item has an error.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
    enum Kind {
        QUESTIONS,
        WORDS,
        QUOTES,
        CODES,
        ROSTER
    }

    record PrintedQuestion(
            String question,
            List<String> answers,
            List<String> wrong,
            @Nullable String media) {}

    record PrintedStudent(
            String name,
            String fullName,
            @JsonProperty("class") @Nullable String className) {}

    @Spec
    CommandSpec spec;

    @Option(names = "--kind", required = true, description = "questions, words, quotes, codes or roster.")
    Kind kind;

    @Mixin
    FileOptions file = new FileOptions();

    @Override
    public Integer call() throws JsonProcessingException {
        Reading<?> reading = kind == Kind.ROSTER
                ? Rosters.read(file.bytes(), file.layout())
                : Draft.read(PackKind.valueOf(kind.name()), file.bytes(), file.layout())
                        .reading();
        ObjectMapper json = EventJson.newMapper();
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        for (Object item : reading.items()) {
            out.append(json.writeValueAsString(printed(item))).append('\n');
        }
        out.flush();
        reading.problems().forEach(problem -> err.println(problem.describe()));
        err.printf(
                "Read as %s: %s good, %s with errors.%n",
                reading.format(), reading.items().size(), reading.errors().size());
        return reading.errors().isEmpty() ? 0 : 1;
    }

    private Object printed(Object item) {
        if (item instanceof Question question) {
            return new PrintedQuestion(
                    question.text(),
                    question.answers(),
                    question.wrong(),
                    question.media() == null ? null : question.media().address());
        }
        if (item instanceof Student student) {
            return new PrintedStudent(
                    student.name(), student.fullName(), student.className().isEmpty() ? null : student.className());
        }
        return item instanceof String word ? Map.of(kind == Kind.CODES ? "code" : "word", word) : item;
    }
}
