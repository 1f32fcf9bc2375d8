package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Racer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** Polls a race as the projector does, but for every lane, and notes when each key first shows. */
final class Watcher {
    private static final long POLL_MILLIS = 100;

    /** For each typist, the {@link System#nanoTime} at which each of their keys showed. */
    private final Map<String, List<Long>> shownAt = new HashMap<>();

    private long overAt;

    /** Returns when the round is over. */
    void watch(HttpConnection connection, String contest, int lanes) throws IOException, InterruptedException {
        while (true) {
            JsonNode screen = connection.get(contest + "/screen?limit=" + lanes).success();
            long now = System.nanoTime();
            if (!screen.has("race") && screen.get("round").asInt() > 0) {
                overAt = now;
                return;
            }
            for (JsonNode lane : screen.at("/race/lanes")) {
                List<Long> times = shownAt.computeIfAbsent(lane.get("name").asText(), name -> new ArrayList<>());
                times.addAll(Collections.nCopies(lane.get("keys").asInt() - times.size(), now));
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** The milliseconds from each key's press to the first reply that showed it, in a lane or in the podium. */
    Histogram lags(List<Racer.Run> runs) {
        var lags = new Histogram(3);
        for (Racer.Run run : runs) {
            List<Long> times = shownAt.getOrDefault(run.name(), List.of());
            List<Key> keys = run.played().keys();
            for (int index = 0; index < keys.size(); index++) {
                long shown = index < times.size() ? times.get(index) : overAt;
                lags.recordValue(TimeUnit.NANOSECONDS.toMillis(shown - run.zero())
                        - keys.get(index).millis());
            }
        }
        return lags;
    }
}
