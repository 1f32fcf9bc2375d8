package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.ui.api.Release;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

class MainTest {
    @TempDir
    Path data;

    @Test
    void aFlagThatIsAlsoSetByItsVariableStaysOn() {
        assertThat(serve(Map.of("TYPEATHON_PRIVATE", "true"), "serve", "--private").membersOnly)
                .isTrue();
        assertThat(serve(Map.of("TYPEATHON_PRIVATE", "false"), "serve", "--private").membersOnly)
                .isTrue();
    }

    @Test
    void variablesStandForWhatTheCommandLineLeavesOut() {
        var environment = Map.of(
                "TYPEATHON_PRIVATE", "1", "TYPEATHON_DEMO", "no", "TYPEATHON_PORT", "81", "TYPEATHON_HOST", "::");

        Serve serve = serve(environment, "serve", "--port", "82");

        assertThat(serve.membersOnly).isTrue();
        assertThat(serve.demo).isFalse();
        assertThat(serve.port).isEqualTo(82);
        assertThat(serve.host).isEqualTo("::");
    }

    @Test
    void aFlagsVariableThatIsNeitherTrueNorFalseIsWrongUsage() {
        var err = new StringWriter();

        int status = Main.commandLine(Map.of("TYPEATHON_YES", "perhaps"))
                .setErr(new PrintWriter(err))
                .execute("players", "erase", "ada", "--data", data.toString());

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).startsWith("TYPEATHON_YES should be true or false.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1.5", "30d", "3651", "99999999999"})
    void aBadPeriodForGuestsIsWrongUsage(String days) {
        var err = new StringWriter();

        int status = Main.commandLine(Map.of("TYPEATHON_GUEST_DAYS", days))
                .setErr(new PrintWriter(err))
                .execute("serve", "--port", "0", "--kafka-port", "0", "--data", data.toString());

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).startsWith("--guest-days is a whole number from 1 to 3650.");
    }

    @Test
    void theVariablesThatKubernetesSetsForAServiceArePassedOver() {
        var environment = Map.of(
                "TYPEATHON_PORT", "tcp://10.0.0.7:80",
                "TYPEATHON_KAFKA_PORT", "tcp://10.0.0.8:9093",
                "TYPEATHON_VERSION", "0.1");

        assertThat(serve(environment, "serve").port).isEqualTo(8080);
    }

    @ParameterizedTest
    @CsvSource({"tcp://10.0.0.7:80, 8080", "'', 8080", "81, 81"})
    void theImagesHealthCheckAsksThePortThatTheServerTakes(String variable, int port) throws IOException {
        Needs.that(Program.onPath("bash").isPresent(), "Bash is not on the path.");
        String choice = Files.readString(Path.of("../Dockerfile")).replaceFirst("(?s).*?\"(port=.*?) exec .*", "$1");

        Program.Outcome chosen = Program.runWithInput(
                "", List.of("bash", "-c", "TYPEATHON_PORT=%s; %s echo $port".formatted(variable, choice)));

        assertThat(chosen.succeeded().strip()).isEqualTo("" + port);
        assertThat(serve(Map.of("TYPEATHON_PORT", variable), "serve").port).isEqualTo(port);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "-V"})
    void theVersionIsOneLine(String option) {
        assertThat(Program.runHere(option).succeeded()).isEqualToIgnoringNewLines("typeathon " + Release.version());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verify --databse-url postgresql://ada:hunter2@db/typing | Unknown option: '--databse-url'
            verify --token=hunter2                                  | Unknown option: '--token'
            verify postgresql://ada:hunter2@db/typing               | belongs to no option
            verify --database-url postgresql://ada:my hunter2@db/a  | belongs to no option
            verfy --token hunter2                                   | Unknown command: 'verfy'
            verify --data postgresql://ada:hunter2@db/typing        | not a URL
            backup postgresql://ada:hunter2@db/typing               | not a URL
            verify --data --database-url=hunter2                    | Expected parameter
            serve --port mongodb://ada:hunter2@db                   | --port
            serve --mongo-uri mongo://ada:hunter2@db                | should look like
            serve --public-url https://ada:hunter2@school           | should look like
            serve --kafka-servers ada:hunter2@kafka:9092            | should look like
            rebuild --url http://ada:hunter2@localhost --token a    | takes no login
            """)
    void wrongUsageRepeatsNoSecret(String arguments, String cause) {
        Program.Outcome outcome = Program.runHere(arguments.split(" "));

        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.err()).contains(cause).doesNotContain("hunter2");
    }

    @Test
    void aBadlyQuotedKafkaPasswordIsNotRepeated() throws IOException {
        Path config = Files.writeString(
                data.resolve("client.properties"), "sasl.jaas.config=Login required password=my hunter2;");

        Program.Outcome outcome =
                Program.runHere("serve", "--kafka-servers", "127.0.0.1:1", "--kafka-config", config.toString());

        assertThat(outcome.err()).contains("sasl.jaas.config should look like").doesNotContain("hunter2");
    }

    @Test
    void aDatabaseThatNoServerHasUsedIsNotTakenForAnEmptyStore() throws IOException {
        Files.createFile(new StoreLocation(data, null).file());

        Program.Outcome outcome = Program.runHere("verify", "--data", data.toString());

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("No server has used this database");
    }

    @Test
    void aDamagedStoreGetsASentenceAndNoStackTrace() {
        try (Store store = Store.open(new StoreLocation(data, null))) {
            store.write(sql -> sql.sql("DROP TABLE events").update());
        }

        Program.Outcome outcome = Program.runHere("verify", "--data", data.toString());

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).startsWith("The store failed: ").hasLineCount(1);
    }

    private static Serve serve(Map<String, String> environment, String... arguments) {
        CommandLine line = Main.commandLine(environment);
        ParseResult parsed = line.parseArgs(arguments);
        new Variables(environment).setFlags(parsed);
        return line.getSubcommands().get("serve").getCommand();
    }
}
