package dev.typeathon.infra.faults;

import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Typist;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Typists who play one game after another over an unreliable network. They send no acknowledged key again, so a server
 * that has lost one refuses their next batch. That fails the test, as does any answer but success or "try again".
 */
final class Room implements AutoCloseable {
    private static final int TYPISTS = 6;
    private static final int WPM = 150;
    private static final Map<String, Object> GAME = Map.of("mode", "words", "words", 10);

    private final List<Seat> seats = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean lastGame;

    /** The typists register at the server, and play at the address. */
    Room(Server server, String url, Random random) {
        for (int seat = 0; seat < TYPISTS; seat++) {
            seats.add(new Seat(server.newPlayer("typist"), url, new Random(random.nextLong())));
        }
    }

    /** Waits until every typist has had another batch acknowledged. */
    void awaitKeys() {
        awaitMore(seat -> seat.batches.get());
    }

    /** Waits until every typist has finished another game. */
    void awaitGames() {
        awaitMore(seat -> seat.games.size());
    }

    /** Waits until every typist has been answered with 503 once more. */
    void awaitRefusals() {
        awaitMore(seat -> seat.refusals.get());
    }

    /** Lets the games in play end, and returns all games by their player's name. */
    Map<String, List<Typist.Played>> finish() {
        lastGame = true;
        Api.eventually().until(() -> seats.stream().allMatch(seat -> seat.playing.isDone()));
        seats.forEach(seat -> seat.playing.join());
        return seats.stream().collect(Collectors.toMap(seat -> seat.player.name(), seat -> seat.games));
    }

    private void awaitMore(ToIntFunction<Seat> count) {
        int[] before = seats.stream().mapToInt(count).toArray();
        Api.eventually().until(() -> {
            // This throws what made a typist give up.
            seats.forEach(seat -> seat.playing.getNow(null));
            return IntStream.range(0, before.length).allMatch(at -> count.applyAsInt(seats.get(at)) > before[at]);
        });
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private final class Seat {
        final Api player;
        final List<Typist.Played> games = new CopyOnWriteArrayList<>();
        final AtomicInteger batches = new AtomicInteger();
        final AtomicInteger refusals = new AtomicInteger();
        final CompletableFuture<Void> playing;

        Seat(Api player, String url, Random random) {
            this.player = player;
            playing = CompletableFuture.runAsync(() -> play(url, random), threads);
        }

        private void play(String url, Random random) {
            try (HttpConnection connection = HttpConnection.withToken(url, player.token())) {
                var network = new UnreliableRoute(connection, random);
                var typist = Typist.over(
                        (path, body) -> noted(network.post(path, body)),
                        new Fingers(WPM, random),
                        (game, stored, latency) -> batches.incrementAndGet());
                while (!lastGame) {
                    games.add(typist.play(GAME));
                }
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }

        private HttpConnection.Response noted(HttpConnection.Response reply) {
            if (reply.status() == 503) {
                refusals.incrementAndGet();
            }
            return reply;
        }
    }
}
