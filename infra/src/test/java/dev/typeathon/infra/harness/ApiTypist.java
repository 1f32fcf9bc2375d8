package dev.typeathon.infra.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Plays typing games through the API with a hand's uneven rhythm, so that no fair-play check flags them. */
public final class ApiTypist {

    public static final Map<String, Object> TEN_WORDS = Map.of("mode", "words", "words", 10);

    private static final double[] RHYTHM = {0.6, 1.3, 0.8, 1.5, 0.5, 1.0, 1.3};
    private static final long BATCH_MILLIS = 4_000;

    /** @param receipt the reply that ended the game */
    public record Played(String id, String text, JsonNode receipt) {

        public double wpm() {
            return receipt.at("/result/wpm").asDouble();
        }
    }

    private final Api api;
    private final int wpm;

    /** Fast enough that ten words take about a second of real time. */
    public ApiTypist(Api api) {
        this(api, 220);
    }

    /** @param wpm about how fast; at most 300, or the games are flagged */
    public ApiTypist(Api api, int wpm) {
        this.api = api;
        this.wpm = wpm;
    }

    /** Plays ten words without a mistake. */
    public Played play() {
        return play(TEN_WORDS, text -> text);
    }

    /**
     * Plays a game to its end. A clocked one takes nearly its whole limit.
     *
     * @param typed what to type for the game's text; ⌫ is backspace
     */
    public Played play(Map<String, ?> order, UnaryOperator<String> typed) {
        JsonNode game = api.post("/api/typing-games", order).expect(201);
        String id = game.get("id").asText();
        String text = game.get("text").asText();
        List<Key> keys = keys(typed.apply(text), 0);
        JsonNode receipt = send(id, 0, keys);
        if (game.has("seconds") && receipt.get("status").asText().equals("running")) {
            receipt = inTime(
                    id, new KeyBatch(keys.size(), List.of(), game.get("seconds").asLong() * 1_000));
        }
        return new Played(id, text, receipt);
    }

    /** @param first the time of the first key; in a race, the game's clock now */
    public List<Key> keys(String typed, long first) {
        var keys = new ArrayList<Key>();
        double millis = first;
        for (int character : typed.codePoints().toArray()) {
            keys.add(new Key(Math.round(millis), character == '⌫' ? "backspace" : Character.toString(character)));
            millis += RHYTHM[keys.size() % RHYTHM.length] * 12_000 / wpm;
        }
        return keys;
    }

    /** Sends keys as soon as the server's clock allows, and returns the last receipt. */
    public JsonNode send(String game, int from, List<Key> keys) {
        JsonNode receipt;
        int sent = 0;
        do {
            List<Key> rest = keys.subList(sent, keys.size());
            List<Key> batch = rest.stream()
                    .takeWhile(key -> key.millis() < rest.get(0).millis() + BATCH_MILLIS)
                    .toList();
            receipt = inTime(game, new KeyBatch(from + sent, batch, null));
            sent += batch.size();
        } while (sent < keys.size() && receipt.get("status").asText().equals("running"));
        return receipt;
    }

    private JsonNode inTime(String game, KeyBatch batch) {
        return Api.eventually()
                .until(
                        () -> api.post("/api/games/" + game + "/input", batch),
                        reply -> !reply.text().contains("Time runs ahead"))
                .expect(200);
    }
}
