package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
