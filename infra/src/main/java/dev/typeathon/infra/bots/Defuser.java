package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.bomb.Deck;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Plays a bomb round as a page does, at the speed of its fingers, until its city falls or the round ends. */
public final class Defuser {
    private static final long SEND_MILLIS = 500;

    /** From the last letter of one code to the first of the next. */
    private static final long READING_MILLIS = 450;

    /** More than any hand can defuse. */
    private static final int MOST_BOMBS = 400;

    private static final int UNAVAILABLE = 502;

    private interface Request {
        HttpConnection.Response send() throws IOException;
    }

    private final HttpConnection connection;
    private final Fingers fingers;

    public Defuser(HttpConnection connection, Fingers fingers) {
        this.connection = connection;
        this.fingers = fingers;
    }

    /**
     * Begins the player's attempt in a round that has been started, waits for its signal, and plays it.
     *
     * @param code the contest's
     * @return the last receipt, with the game's {@code status} and {@code score}
     */
    public JsonNode play(String code) throws InterruptedException, IOException {
        JsonNode seat = insist(() -> connection.post("/api/contests/" + code + "/attempts", Map.of()))
                .success();
        String path = "/api/games/" + seat.get("game").asText();
        JsonNode game = insist(() -> connection.get(path)).success();
        while (game.has("codesIn")) {
            Thread.sleep(game.get("codesIn").asLong());
            game = insist(() -> connection.get(path)).success();
        }
        return game.has("record") ? play(path, game) : game;
    }

    private JsonNode play(String path, JsonNode game) throws InterruptedException, IOException {
        long zero = System.nanoTime()
                - TimeUnit.MILLISECONDS.toNanos(game.get("clock").asLong());
        Deck deck = EventJson.newMapper().treeToValue(game.at("/record/deck"), Deck.class);
        List<Key> keys = keysFor(deck, game.get("clock").asLong());
        JsonNode receipt = game;
        long pause = Math.floorMod(path.hashCode(), SEND_MILLIS);
        while (receipt.get("status").asText().equals("running")) {
            Thread.sleep(pause);
            long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - zero);
            KeyBatch batch = Typist.batch(keys, receipt.get("next").asInt(), now);
            HttpConnection.Response reply = insist(() -> connection.post(path + "/input", batch));
            receipt = reply.success();
            pause = Math.max(SEND_MILLIS, Long.parseLong(reply.headers().getOrDefault("send-every", "0")));
        }
        return receipt;
    }

    /** The server drops those that come after the impact, so they need not be worked out here. */
    private List<Key> keysFor(Deck deck, long seen) {
        var keys = new ArrayList<Key>();
        long dropped = seen;
        for (int bomb = 0; bomb < MOST_BOMBS; bomb++) {
            long first = dropped + READING_MILLIS;
            // The game ignores a backspace, which leaves the moment that a slip costs.
            for (Key key : fingers.type(deck.codeAfter(bomb), Long.MAX_VALUE)) {
                dropped = first + key.millis();
                keys.add(new Key(dropped, key.key()));
            }
        }
        return keys;
    }

    /** A page keeps trying while the server is away, and so does this. */
    private static HttpConnection.Response insist(Request request) throws InterruptedException {
        while (true) {
            try {
                HttpConnection.Response reply = request.send();
                if (reply.status() < UNAVAILABLE) {
                    return reply;
                }
            } catch (IOException unreachable) {
                // The next try opens a new connection.
            }
            Thread.sleep(SEND_MILLIS);
        }
    }
}
