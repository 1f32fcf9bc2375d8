package dev.typeathon.infra.stream;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.TopicReader;
import io.cloudevents.CloudEvent;
import io.cloudevents.jackson.JsonCloudEventData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;

/** An analyst's program. It computes the typing leaderboard from the topic, with none of the server's classes. */
final class Outsider {
    record Row(String name, double wpm, double accuracy) {}

    private record Game(String id, String player, long wpmHundredths, long accuracyHundredths) {}

    private final Map<String, String> names = new LinkedHashMap<>();
    private final Map<String, String> claimedBy = new HashMap<>();
    private final Set<String> suspended = new HashSet<>();
    private final Set<String> leftOut = new HashSet<>();
    private final Set<String> suddenDeath = new HashSet<>();
    private final List<Game> games = new ArrayList<>();

    Outsider(List<CloudEvent> topic) {
        TopicReader.distinct(topic).forEach(this::read);
    }

    /** The sort is stable, so a tie goes to the earlier registration. */
    List<Row> leaderboard() {
        return names.keySet().stream()
                .filter(player -> !suspended.contains(player))
                .map(this::rowOf)
                .sorted(Comparator.comparingDouble(Row::wpm)
                        .thenComparingDouble(Row::accuracy)
                        .reversed())
                .toList();
    }

    private void read(CloudEvent event) {
        JsonNode data = ((JsonCloudEventData) event.getData()).getNode();
        String player = data.path("player").asText();
        switch (event.getType()) {
            case "typeathon.player.registered.v1", "typeathon.player.renamed.v1" ->
                names.put(player, data.get("name").asText());
            case "typeathon.player.guest-claimed.v1" ->
                claimedBy.put(data.get("guest").asText(), player);
            case "typeathon.player.suspended.v1" -> suspended.add(player);
            case "typeathon.player.reinstated.v1" -> suspended.remove(player);
            case "typeathon.player.erased.v1" -> names.remove(player);
            case "typeathon.review.flagged.v1", "typeathon.review.voided.v1" ->
                leftOut.add(data.get("game").asText());
            case "typeathon.review.accepted.v1", "typeathon.review.restored.v1" ->
                leftOut.remove(data.get("game").asText());
            case "typeathon.typing.started.v1" -> {
                if (data.get("mode").asText().equals("sudden-death")) {
                    suddenDeath.add(event.getSubject());
                }
            }
            case "typeathon.typing.finished.v1" -> {
                if (data.get("ranked").asBoolean() && !suddenDeath.contains(event.getSubject())) {
                    games.add(new Game(
                            event.getSubject(), player, hundredths(data, "wpm"), hundredths(data, "accuracy")));
                }
            }
            default -> {}
        }
    }

    private Row rowOf(String player) {
        List<Game> theirs = games.stream()
                .filter(game ->
                        claimedBy.getOrDefault(game.player(), game.player()).equals(player))
                .filter(game -> !leftOut.contains(game.id()))
                .toList();
        List<Game> lastTen = theirs.subList(Math.max(0, theirs.size() - 10), theirs.size());
        return new Row(names.get(player), mean(lastTen, Game::wpmHundredths), mean(lastTen, Game::accuracyHundredths));
    }

    private static double mean(List<Game> games, ToLongFunction<Game> hundredths) {
        return games.stream().mapToLong(hundredths).average().orElse(0) / 100;
    }

    private static long hundredths(JsonNode finished, String figure) {
        return Math.round(finished.get("result").get(figure).asDouble() * 100);
    }
}
