package dev.typeathon.infra.launcher;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.typing.GameRecord;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.infra.Failure;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "score", description = "Score typing game records, one result a line.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Score implements Callable<Integer> {

    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    record Scored(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String name,

            @JsonUnwrapped TypingResult result) {}

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "Game records as JSON, one a line; - for standard input.")
    String file;

    private boolean allGood = true;

    @Override
    public Integer call() {
        try (InputStream in = file.equals("-") ? System.in : new FileInputStream(file);
                JsonParser records = JSON.createParser(in)) {
            scoreAll(records);
        } catch (FileNotFoundException e) {
            throw new Failure("Cannot open %s.".formatted(e.getMessage()), e);
        } catch (IOException e) {
            throw new Failure("Cannot read %s as JSON: %s".formatted(file, e.getMessage()), e);
        }
        return allGood ? 0 : 1;
    }

    /** A record that cannot be scored is named and passed over. After broken JSON, nothing says where the next begins. */
    private void scoreAll(JsonParser records) throws IOException {
        int line = 0;
        try {
            while (records.nextToken() != null) {
                line = records.currentTokenLocation().getLineNr();
                score(JSON.readTree(records), line);
                line = 0;
            }
        } catch (JsonProcessingException e) {
            complain(
                    line > 0 ? line : records.currentLocation().getLineNr(),
                    "This is not valid JSON in UTF-8, so scoring stops here.");
        }
    }

    private void score(JsonNode json, int line) {
        if (!json.isObject()) {
            complain(line, "A record is one JSON object, with \"mode\", \"text\" and \"keys\".");
            return;
        }
        try {
            GameRecord game = JSON.treeToValue(json, GameRecord.class);
            spec.commandLine().getOut().println(JSON.writeValueAsString(new Scored(game.name(), game.score())));
        } catch (Refusal e) {
            complain(line, e.getMessage());
        } catch (JsonProcessingException e) {
            complain(line, e.getCause() instanceof Refusal refusal ? refusal.getMessage() : misshapen(e));
        }
    }

    private static String misshapen(JsonProcessingException failure) {
        String field = failure instanceof JsonMappingException shape
                        && !shape.getPath().isEmpty()
                ? shape.getPath().get(0).getFieldName()
                : "record";
        return "\"%s\" has a value that it cannot take.".formatted(field);
    }

    private void complain(int line, String problem) {
        spec.commandLine().getErr().println("Line %s: %s".formatted(line, problem));
        allGood = false;
    }
}
