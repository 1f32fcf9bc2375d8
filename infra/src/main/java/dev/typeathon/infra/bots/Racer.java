package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.node.Node;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** A simulated player in a live race. It makes the requests that the contest's page makes. */
public final class Racer {
    private static final long LOBBY_MILLIS = 1_000;
    private static final long BATCH_MILLIS = 500;

    /** @param zero the {@link System#nanoTime} of the signal, on this player's clock */
    public record Run(String name, long zero, Typist.Played played) {}

    private Racer() {}

    /** Waits in the lobby of a contest that the bot has joined, and races when it starts. */
    public static Run race(Node node, Bot bot, String contest, int wpm, Random random)
            throws IOException, InterruptedException {
        try (HttpConnection connection = bot.connectTo(node)) {
            Thread.sleep(random.nextLong(LOBBY_MILLIS));
            JsonNode turn = connection.get(contest).success().path("you");
            while (!turn.has("next")) {
                if (turn.path("attemptsLeft").asInt() == 0) {
                    throw new Failure(bot.name() + " missed the race.");
                }
                Thread.sleep(LOBBY_MILLIS);
                turn = connection.get(contest).success().path("you");
            }
            String id = connection
                    .post(contest + "/attempts", Map.of())
                    .success()
                    .get("game")
                    .asText();
            JsonNode game = connection.get("/api/games/" + id).success();
            while (game.has("textIn")) {
                Thread.sleep(game.get("textIn").asLong());
                game = connection.get("/api/games/" + id).success();
            }
            // As on the page, the signal waits for a text that comes late.
            long zero = System.nanoTime()
                    - TimeUnit.MILLISECONDS.toNanos(
                            Math.min(0, game.get("clock").asLong()));
            var fingers = new Fingers(wpm, random);
            var typist = Typist.over(connection::post, fingers, (same, stored, latency) -> {});
            return new Run(bot.name(), zero, typist.play(game, zero, BATCH_MILLIS));
        }
    }
}
