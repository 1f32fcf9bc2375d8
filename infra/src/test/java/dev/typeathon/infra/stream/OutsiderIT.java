package dev.typeathon.infra.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Broker;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.TopicReader;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import io.cloudevents.CloudEvent;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OutsiderIT {
    @Test
    void theTopicAloneGivesTheServersLeaderboardThroughAnOutageAndACrash() {
        try (Broker broker = Broker.fresh();
                Server server = Server.fresh("--kafka-servers", broker.address());
                Store store = Store.existing(new StoreLocation(server.data(), null))) {
            Api ada = server.newPlayer("ada");
            Api bo = server.newPlayer("bo");
            server.newPlayer("idle");
            new ApiTypist(ada, 180).play();
            new ApiTypist(bo).play(ApiTypist.TEN_WORDS, text -> "1⌫" + text);
            broker.topic().awaitDistinct(store.log().head());

            broker.kill();
            ApiTypist.Played voided = new ApiTypist(bo, 280).play();
            server.operator()
                    .post("/api/games/" + voided.id() + "/review", Map.of("decision", "void", "reason", "Helped."))
                    .expect(200);
            new ApiTypist(bo, 280).play(Map.of("repeat", voided.id()), text -> text);
            server.kill();
            server.start();
            new ApiTypist(server.newPlayer("cy"), 250).play();

            broker.start();
            IntStream.range(0, 10).forEach(game -> new ApiTypist(ada, 295).play());

            List<CloudEvent> topic = published(store, broker);
            assertThat(Publishing.ids(TopicReader.distinct(topic)))
                    .isEqualTo(Logs.all(store).stream().map(LoggedEvent::id).toList());
            List<Outsider.Row> computed = new Outsider(topic).leaderboard();
            assertThat(computed).hasSize(4).filteredOn(row -> row.wpm() > 0).hasSizeGreaterThanOrEqualTo(2);
            Api.eventually().untilAsserted(() -> assertSameBoard(server, computed));

            server.run("rebuild").succeeded();
            server.newPlayer("late");
            assertThat(copiesOfFirstEvent(published(store, broker))).isEqualTo(copiesOfFirstEvent(topic));

            server.run("stream", "republish").succeeded();
            List<CloudEvent> twice = published(store, broker);
            assertThat(copiesOfFirstEvent(twice)).isGreaterThan(copiesOfFirstEvent(topic));
            assertThat(twice.size() - topic.size())
                    .isGreaterThan((int) store.log().head());
        }
    }

    /** The topic, once the publisher has nothing left to send. */
    private static List<CloudEvent> published(Store store, Broker broker) {
        Api.eventually()
                .atMost(Publishing.PATIENCE)
                .until(() -> new Bookmarks(store.notes())
                        .current()
                        .filter(mark -> mark.position() == store.log().head())
                        .isPresent());
        return broker.topic().awaitDistinct(store.log().head());
    }

    private static long copiesOfFirstEvent(List<CloudEvent> topic) {
        return Collections.frequency(Publishing.ids(topic), topic.get(0).getId());
    }

    private static void assertSameBoard(Server server, List<Outsider.Row> computed) {
        JsonNode rows = server.api().get("/api/leaderboards/typing").expect(200).get("rows");
        assertThat(rows.valueStream().toList()).zipSatisfy(computed, (served, row) -> {
            assertThat(served.get("name").asText()).isEqualTo(row.name());
            // The server rounds to two decimals.
            assertThat(served.get("score").asDouble()).isCloseTo(row.wpm(), within(0.0051));
            assertThat(served.get("accuracy").asDouble()).isCloseTo(row.accuracy(), within(0.0051));
        });
    }
}
