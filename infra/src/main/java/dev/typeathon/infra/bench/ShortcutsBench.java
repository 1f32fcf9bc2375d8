package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.EventJson;
import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.bots.HttpConnection;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;

/** {@code typeathon bench shortcuts}: whether {@code InputShortcut} and {@link HttpConnection} earn their lines. */
@Command(name = "shortcuts", description = "Compare the two hand-written parts of a batch's way with the usual ones.")
final class ShortcutsBench extends Benchmark {

    private static final int TYPISTS = 600;
    private static final int WARMING_ROUNDS = 2;
    private static final int ROUNDS = 3;
    private static final int TURN_SECONDS = 6;
    private static final ObjectMapper JSON = EventJson.newMapper();

    private enum Way {
        OURS("HttpConnection, InputShortcut", "application/json"),
        JDK("The JDK's client, InputShortcut", "application/json"),
        /** The shortcut knows only the usual spelling, and leaves this one to Spring MVC. */
        MVC("The JDK's client, Spring MVC", "Application/JSON");

        final String label;
        final String contentType;

        Way(String label, String contentType) {
            this.label = label;
            this.contentType = contentType;
        }
    }

    /** Processor time for one batch, in milliseconds. */
    private record Cost(double server, double generator) {}

    private volatile Way way = Way.OURS;

    @Override
    void run() throws Exception {
        mustUseEmbeddedParts();
        var build = new Build(Child.thisProgram(), TYPISTS);
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        var costs = new EnumMap<Way, List<Cost>>(Way.class);
        try (Child server = build.serve(build.freshFolder())) {
            var crowd = new Crowd(
                    server.url(),
                    100,
                    (bot, connection) -> (path, body) -> way == Way.OURS
                            ? connection.post(path, body)
                            : post(client, server.url() + path, bot, body));
            crowd.arriveOver(Duration.ofSeconds(Crowd.ARRIVAL_SECONDS), build.bots());
            for (int round = -WARMING_ROUNDS; round < ROUNDS; round++) {
                for (Way next : Way.values()) {
                    way = next;
                    Cost cost = costOfATurn(server, crowd);
                    if (round >= 0) {
                        costs.computeIfAbsent(next, unused -> new ArrayList<>()).add(cost);
                    }
                }
            }
            crowd.leave();
        }
        costs.forEach((each, turns) -> print(
                "%s: ms a batch: server %s, load generator %s",
                each.label,
                Timing.spread(turns.stream().map(Cost::server).toList()),
                Timing.spread(turns.stream().map(Cost::generator).toList())));
    }

    private static Cost costOfATurn(Child server, Crowd crowd) throws InterruptedException {
        crowd.acknowledgements();
        Duration serverBefore = server.processorTime();
        Duration ownBefore = ownTime();
        TimeUnit.SECONDS.sleep(TURN_SECONDS);
        double millionBatches = crowd.acknowledgements().getTotalCount() * 1e6;
        return new Cost(
                server.processorTime().minus(serverBefore).toNanos() / millionBatches,
                ownTime().minus(ownBefore).toNanos() / millionBatches);
    }

    private static Duration ownTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private HttpConnection.Response post(HttpClient client, String url, Bot bot, Object body)
            throws IOException, InterruptedException {
        HttpResponse<String> reply = client.send(
                HttpRequest.newBuilder(URI.create(url))
                        .header("Authorization", "Bearer " + bot.token())
                        .header("Content-Type", way.contentType)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        return new HttpConnection.Response(reply.statusCode(), Map.of(), reply.body());
    }
}
