package dev.typeathon.infra.faults;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.TopicReader;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import io.cloudevents.CloudEvent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What must hold once the faults are over and nobody plays. None of it depends on whether a game counts, since an
 * outage can get one flagged for its late keys.
 *
 * @param databaseUrl null for the embedded store
 */
record Aftermath(Server server, String databaseUrl, TopicReader topic, Room.Acknowledged acknowledged) {
    /** Longer than a node keeps a board in memory. */
    private static final Duration SETTLED = Duration.ofSeconds(1);

    void check() {
        try (Store store = Store.existing(new StoreLocation(server.data(), databaseUrl))) {
            everyKeyIsStoredOnce(store);
            awaitReaders();
            everyResultFollowsFromItsMoves(new StoredEvents(Logs.all(store)));
            verifyPasses();
            theReadModelsEqualARebuild();
            theTopicHasNoGap(Logs.all(store));
        }
    }

    /** Waits until every event processor has done all that there is. */
    private void awaitReaders() {
        Api.eventually()
                .atMost(Duration.ofMinutes(3))
                .during(SETTLED)
                .untilAsserted(() -> assertThat(
                                server.operator().get("/api/status").expect(200).get("readers"))
                        .hasSizeGreaterThanOrEqualTo(2)
                        .allMatch(reader -> reader.path("lag").asLong(-1) == 0 && !reader.has("fault")));
    }

    private void everyKeyIsStoredOnce(Store store) {
        assertThat(acknowledged.games().values())
                .allSatisfy(played -> assertThat(played).isNotEmpty());
        acknowledged.games().values().stream().flatMap(List::stream).forEach(played -> {
            List<Key> stored = store.log().stream(played.game()).stream()
                    .flatMap(logged -> logged.event() instanceof TypingEvent.KeyPressed key
                            ? Stream.of(new Key(key.millis(), key.key()))
                            : Stream.empty())
                    .toList();
            assertThat(stored).as(played.game()).isEqualTo(played.keys());
        });
    }

    private void everyResultFollowsFromItsMoves(StoredEvents stored) {
        assertThat(acknowledged.quizzes()).isNotEmpty().allSatisfy(quiz -> quiz.check(stored, server.operator()));
        assertThat(acknowledged.tournaments()).isNotEmpty().allSatisfy(cup -> cup.check(stored, server.operator()));
    }

    private void verifyPasses() {
        Program.Outcome verify = databaseUrl == null
                ? Program.runHere("verify", "--data", server.data().toString())
                : Program.runHere("verify", "--database-url", databaseUrl);
        assertThat(verify.succeeded()).contains("all agree");
    }

    private void theReadModelsEqualARebuild() {
        Map<String, JsonNode> projected = Api.eventually().ignoreExceptions().until(this::readModels, read -> true);
        acknowledged
                .games()
                .forEach((name, played) -> assertThat(
                                projected.get(historyOf(name)).get("total").asInt())
                        .isEqualTo(played.size()));

        Program.runHere("rebuild", "--data", server.data().toString()).succeeded();

        awaitReaders();
        Api.eventually().untilAsserted(() -> assertThat(readModels()).isEqualTo(projected));
    }

    private Map<String, JsonNode> readModels() {
        Api operator = server.operator();
        return Stream.concat(
                        Stream.of("/api/leaderboards/typing", "/api/contests"),
                        acknowledged.games().keySet().stream()
                                .flatMap(name -> Stream.of("/api/players/" + name, historyOf(name))))
                .collect(Collectors.toMap(
                        path -> path, path -> operator.get(path).expect(200)));
    }

    private static String historyOf(String player) {
        return "/api/players/" + player + "/games?limit=1000";
    }

    private void theTopicHasNoGap(List<LoggedEvent> log) {
        List<CloudEvent> published = TopicReader.distinct(topic.awaitDistinct(log.size()));

        assertThat(published.stream().collect(groupingBy(CloudEvent::getSubject, mapping(CloudEvent::getId, toList()))))
                .isEqualTo(log.stream().collect(groupingBy(LoggedEvent::stream, mapping(LoggedEvent::id, toList()))));
    }
}
