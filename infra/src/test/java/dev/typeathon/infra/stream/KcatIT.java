package dev.typeathon.infra.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.TopicReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The broker inside a real server, as a client that is not written in Java sees it. */
class KcatIT {
    private final int port = Ports.free();

    @Test
    void neitherATakenPortNorDamagedFilesStopPlayOrLoseAnEvent() throws IOException {
        Needs.that(Program.onPath("kcat").isPresent(), "kcat is not on the path.");
        try (Server server = Server.prepared("--kafka-port", "" + port)) {
            Api ada;
            try (var other = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                ada = server.start().newPlayer("ada");
                assertPlays(ada);
                Api.eventually()
                        .until(() -> server.log().contains("cannot listen on 127.0.0.1:" + other.getLocalPort()));
            }
            assertKcatReadsTheLogOf(server);

            server.kill();
            try (Stream<Path> files = Files.walk(server.data().resolve("kafka"))) {
                files.filter(Files::isRegularFile).forEach(file -> Scratch.write(file, "rubbish"));
            }
            server.start();
            assertPlays(ada);

            assertKcatReadsTheLogOf(server);
            assertThat(server.log()).contains("made anew").doesNotContain("\tat kafka.", "\tat org.apache.kafka.");
        }
    }

    private static void assertPlays(Api player) {
        assertThat(new ApiTypist(player).play().receipt().get("status").asText())
                .isEqualTo("finished");
    }

    private void assertKcatReadsTheLogOf(Server server) {
        List<String> log =
                server.operator().get("/api/export/events.jsonl").text().lines().toList();
        List<String> kcat = List.of("kcat", "-b", "127.0.0.1:" + port, "-t", "typeathon.events", "-C", "-e", "-q");
        // Against a broker that is not ready kcat can wait for ever, so the Java client does the waiting.
        new TopicReader("127.0.0.1:" + port).awaitDistinct(log.size());

        assertThat(log).anyMatch(event -> event.contains("typeathon.typing.finished.v1"));
        Api.eventually()
                .untilAsserted(() -> assertThat(
                                Program.runWithInput("", kcat).out().lines().distinct())
                        .containsExactlyElementsOf(log));
    }
}
