package dev.typeathon.infra.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A body that comes late meets the same filters and routes as any other. */
class SlowBodiesIT {
    private static final String JSON = "Content-Type: application/json";
    private static final String BATCH = "{\"from\":0,\"keys\":[[0,\"a\"]]}";

    private final Server server = Server.shared();
    private final List<Client> clients = new ArrayList<>();

    @AfterEach
    void hangUp() throws IOException {
        for (Client client : clients) {
            client.close();
        }
    }

    private Client stall(String path, String... headers) throws IOException {
        var client = new Client(server.port());
        clients.add(client);
        Stream<String> usual = Stream.of(JSON, "Content-Length: " + BATCH.length(), "Connection: close");
        return client.announce(
                        "POST " + path, Stream.concat(usual, Stream.of(headers)).toArray(String[]::new))
                .send("{");
    }

    private static Client.Reply finish(Client client) throws IOException {
        return client.send(BATCH.substring(1)).reply();
    }

    private static String inputOfNewGame(Api player) {
        return "/api/games/%s/input"
                .formatted(player.post("/api/typing-games", Map.of("mode", "words"))
                        .expect(201)
                        .get("id")
                        .asText());
    }

    @Test
    void peoplePlayWhileMoreBodiesStallThanThereAreThreads() throws IOException {
        Api player = server.newPlayer("phone");
        String input = inputOfNewGame(player);
        List<String> paths = List.of("/api/tokens", "/?v-r=uidl", "/api/nothing", "/actuator/health", input);
        for (int each = 0; each < 250; each++) {
            stall(paths.get(each % paths.size()));
        }
        Client phone = stall(input, "Authorization: Bearer " + player.token());

        server.api().get("/actuator/health/liveness").expect(200);
        assertThat(finish(phone).body()).contains("\"next\":1");
        assertThat(finish(clients.get(0)).status())
                .as("The first is still awaited")
                .isEqualTo(401);
    }

    @Test
    void aLateBodyOpensNoRouteAndSkipsNoCheck() throws IOException {
        Api player = server.newPlayer("late");

        assertThat(finish(stall(inputOfNewGame(player))).status()).isEqualTo(401);
        assertThat(finish(stall("/api/rebuild", "Authorization: Bearer " + player.token()))
                        .status())
                .isEqualTo(403);
        assertThat(finish(stall("/api/typing-games", "Cookie: typeathon-guest=x"))
                        .body())
                .contains("CSRF");
    }

    @Test
    void aProxysHeadersHoldForALateBody() throws IOException {
        assertThat(finish(stall("/api/tokens", "X-Forwarded-Proto: https")).head())
                .contains("Strict-Transport-Security");
    }
}
