package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Plays typing games as a page does: one request in flight, a batch whenever one is due, and no key given up. */
public final class Typist {
    private static final long RETRY_MILLIS = 500;

    /** How requests reach a server. A fault test passes one that drops, delays and repeats them. */
    public interface Transport {
        HttpConnection.Response post(String path, Object body) throws IOException, InterruptedException;
    }

    /** @deprecated Use {@link Transport}. */
    @Deprecated
    public interface Route {
        Line.Reply post(String path, Object body) throws IOException, InterruptedException;
    }

    /** Hears how the server is doing. */
    public interface Observer {
        /** A batch was acknowledged this long after it was due; {@code stored} keys of the game are now on disk. */
        void acknowledged(String game, int stored, long latencyNanos);

        /** A request was refused for now, or got no answer. */
        default void putOff() {}
    }

    /** A finished game, with all the keys that were pressed in it. */
    public record Played(String game, List<Key> keys, JsonNode receipt) {}

    private final Transport transport;
    private final Fingers fingers;
    private final Observer observer;

    private Typist(Fingers fingers, Observer observer, Transport transport) {
        this.transport = transport;
        this.fingers = fingers;
        this.observer = observer;
    }

    /** @deprecated Use {@link #over}. */
    @Deprecated
    public Typist(Route route, Fingers fingers, Observer observer) {
        this(fingers, observer, Line.asTransport(route));
    }

    public static Typist over(Transport transport, Fingers fingers, Observer observer) {
        return new Typist(fingers, observer, transport);
    }

    /** Starts a game with this body for {@code /api/typing-games}, and plays it to its end. */
    public Played play(Map<String, Object> request) throws IOException, InterruptedException {
        Optional<HttpConnection.Response> started = tryTo("/api/typing-games", request);
        while (started.isEmpty()) {
            started = tryTo("/api/typing-games", request);
        }
        return play(started.get().success(), System.nanoTime(), 1_000);
    }

    /**
     * Plays a game that has been started.
     *
     * @param game its {@code id}, {@code text} and perhaps {@code seconds}
     * @param zero the {@link System#nanoTime} at which its clock starts
     */
    public Played play(JsonNode game, long zero, long everyMillis) throws IOException, InterruptedException {
        String id = game.get("id").asText();
        boolean clocked = game.hasNonNull("seconds");
        List<Key> keys = fingers.type(
                game.get("text").asText(), clocked ? game.get("seconds").asLong() * 1_000 : Long.MAX_VALUE);
        long end = clocked
                ? game.get("seconds").asLong() * 1_000
                : keys.get(keys.size() - 1).millis();
        int stored = 0;
        // A page's beat begins with its player's first key, so the pages of one race do not send in step.
        long due = Math.min(everyMillis - Math.floorMod(id.hashCode(), everyMillis), end);
        while (true) {
            TimeUnit.NANOSECONDS.sleep(zero + TimeUnit.MILLISECONDS.toNanos(due) - System.nanoTime());
            long now = Math.min(end, Math.max(due, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - zero)));
            Optional<HttpConnection.Response> reply = tryTo("/api/games/" + id + "/input", batch(keys, stored, now));
            if (reply.isEmpty()) {
                continue;
            }
            JsonNode receipt = reply.get().success();
            stored = receipt.get("next").asInt();
            long pause =
                    Math.max(everyMillis, Long.parseLong(reply.get().headers().getOrDefault("send-every", "0")));
            // Open loop: every batch that fell due while this one waited is counted as having waited too.
            for (; due <= now; due += pause) {
                observer.acknowledged(id, stored, System.nanoTime() - zero - TimeUnit.MILLISECONDS.toNanos(due));
            }
            if (!receipt.get("status").asText().equals("running")) {
                return new Played(id, keys, receipt);
            }
            due = Math.min(due, end);
        }
    }

    static KeyBatch batch(List<Key> keys, int from, long now) {
        int to = from;
        while (to < keys.size()
                && to - from < KeyBatch.MOST_KEYS
                && keys.get(to).millis() <= now) {
            to++;
        }
        return new KeyBatch(from, keys.subList(from, to), to - from < KeyBatch.MOST_KEYS ? now : null);
    }

    /** The reply; or nothing, after a pause, if the request should be made again. */
    private Optional<HttpConnection.Response> tryTo(String path, Object body) throws InterruptedException {
        long pause = RETRY_MILLIS;
        try {
            HttpConnection.Response reply = transport.post(path, body);
            if (reply.status() < 502) {
                return Optional.of(reply);
            }
            pause = Math.max(pause, 1_000 * Long.parseLong(reply.headers().getOrDefault("retry-after", "0")));
        } catch (IOException unreachable) {
            // A page keeps its keys and tries again, and so does this.
        }
        observer.putOff();
        Thread.sleep(pause);
        return Optional.empty();
    }
}
