package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.TopicReader;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The program under an unusual locale, and on files that it may not write. */
@EnabledOnOs(OS.LINUX)
class OddMachineIT {
    private final Path folder = Scratch.folder("odd");

    @Test
    @Tag("slow")
    void turkishCaseRulesAndArabicDigitsChangeNothing() {
        int port = Ports.free();
        int broker = Ports.free();
        List<String> command = Program.command(
                "serve",
                "--port",
                "" + port,
                "--kafka-port",
                "" + broker,
                "--data",
                folder.resolve("Dropbox").toString());
        command.addAll(1, List.of("-Duser.language=tr", "-Duser.language.format=ar", "-Duser.country.format=EG"));
        Path log = folder.resolve("log");
        Process server = Program.start(
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()));
        try {
            String printed = await().atMost(Duration.ofMinutes(3))
                    .until(() -> Scratch.read(log), text -> text.contains("organiser"));

            assertThat(printed).contains("is ready at http://127.0.0.1:" + port, "in a synced folder (Dropbox)");
            new Api("http://127.0.0.1:" + port, null, null).register("idil");
            new TopicReader("127.0.0.1:" + broker).awaitDistinct(1);
        } finally {
            server.destroyForcibly().onExit().join();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "$@" serve --data "$name"                | Argument 3
            "$@" content check "$name"               | Argument 3
            TYPEATHON_DATA="$name" "$@" serve        | TYPEATHON_DATA
            mkdir "$name"; cd "$name"; "$@" verify   | The name of the working folder
            """)
    void aNameThatTheLocaleCannotSpellGetsOneSentence(String script, String culprit) {
        var command = new ArrayList<>(List.of(
                "sh",
                "-c",
                "export LC_ALL=C; name=$(printf 'caf\\303\\251'); cd \"$0\"; " + script,
                folder.toString()));
        command.addAll(Program.command());

        Program.Outcome outcome = Program.runWithInput("", command);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).startsWith(culprit).contains("LC_ALL=C.UTF-8").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"events.db", "events.db-wal", "."})
    void aReadOnlyStoreIsReadButNotServed(String readOnly) throws IOException {
        var location = new StoreLocation(folder, null);
        Store running = Store.open(location);
        running.installation();
        // Only a store that is open, or has crashed, has a write-ahead log.
        if (!readOnly.endsWith("-wal")) {
            running.close();
        }
        Path path = folder.resolve(readOnly);
        Set<PosixFilePermission> before = Files.getPosixFilePermissions(path);
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("r-x------"));
        try {
            Program.Outcome served = obeyingPermissions("serve", "--port", "0", "--kafka-port", "0");

            assertThat(served.status()).isEqualTo(1);
            assertThat(served.out()).isEmpty();
            assertThat(served.err()).startsWith("Cannot write").hasLineCount(1);
            String backup = Scratch.folder("backup").resolve("copy").toString();
            assertThat(obeyingPermissions("backup", backup).succeeded()).startsWith("Backed up");
        } finally {
            Files.setPosixFilePermissions(path, before);
            running.close();
        }
    }

    /** Root writes any file, unless it starts the program without that capability. */
    private Program.Outcome obeyingPermissions(String... arguments) {
        List<String> command = Program.command(arguments);
        command.addAll(List.of("--data", folder.toString()));
        if (System.getProperty("user.name").equals("root")) {
            Needs.that(Program.onPath("setpriv").isPresent(), "setpriv is not on the path.");
            command.addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        return Program.runWithInput("", command);
    }
}
