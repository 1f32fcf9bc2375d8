package dev.typeathon.infra.faults;

import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Typist;
import dev.typeathon.infra.bots.Typist.Played;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.function.Executable;

/**
 * Typists who play one game after another over an unreliable network, beside one quiz after another and one tournament
 * after another. Nobody sends an acknowledged key or move again, so a server that has lost one refuses the next. That
 * fails the test, as does any answer but success or "try again".
 */
final class Room implements AutoCloseable {
    private static final int TYPISTS = 6;
    private static final int WPM = 150;
    private static final Map<String, Object> GAME = Map.of("mode", "words", "words", 10);

    /** @param games by their player's name, those of tournaments too */
    record Acknowledged(Map<String, List<Played>> games, List<HeldQuiz> quizzes, List<HeldTournament> tournaments) {}

    private final Map<String, Seat<Played>> typists = new HashMap<>();
    private final Seat<HeldQuiz> quizzes = new Seat<>();
    private final Seat<HeldTournament> tournaments = new Seat<>();
    private final List<Seat<?>> everyone = new ArrayList<>(List.of(quizzes, tournaments));
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean lastGame;

    /** All register at the server, and play at the address. */
    Room(Server server, String url, Random random) {
        var quizHost =
                new Host(server, url, new Retries(quizzes.moves::incrementAndGet), new Random(random.nextLong()));
        var cupHost =
                new Host(server, url, new Retries(tournaments.moves::incrementAndGet), new Random(random.nextLong()));
        quizzes.begin(() -> quizzes.repeat(quizHost::holdQuiz));
        tournaments.begin(() -> tournaments.repeat(cupHost::holdTournament));
        for (int typist = 0; typist < TYPISTS; typist++) {
            seatTypist(server.newPlayer("typist"), url, new Random(random.nextLong()));
        }
    }

    /** Waits until every typist, the quiz and the tournament have had another batch or move acknowledged. */
    void awaitMoves() {
        awaitMore(everyone, seat -> seat.moves.get());
    }

    /** Waits until every typist has finished another game. */
    void awaitGames() {
        awaitMore(typists.values(), seat -> seat.finished.size());
    }

    /** Waits until every typist has been answered with 503 once more. */
    void awaitRefusals() {
        awaitMore(typists.values(), seat -> seat.refusals.get());
    }

    /** Lets all that is in play end. */
    Acknowledged finish() {
        lastGame = true;
        Api.eventually().until(() -> everyone.stream().allMatch(seat -> seat.playing.isDone()));
        everyone.forEach(seat -> seat.playing.join());
        var games = new HashMap<String, List<Played>>();
        typists.forEach((name, seat) -> games.put(name, seat.finished));
        tournaments.finished.forEach(held -> held.race()
                .forEach((name, game) ->
                        games.computeIfAbsent(name, first -> new ArrayList<>()).add(game)));
        return new Acknowledged(games, quizzes.finished, tournaments.finished);
    }

    private void seatTypist(Api player, String url, Random random) {
        var seat = new Seat<Played>();
        typists.put(player.name(), seat);
        everyone.add(seat);
        seat.begin(() -> {
            try (HttpConnection connection = HttpConnection.withToken(url, player.token())) {
                var network = new UnreliableRoute(connection, random);
                var typist = Typist.over(
                        (path, body) -> seat.noted(network.post(path, body)),
                        new Fingers(WPM, random),
                        (game, stored, latency) -> seat.moves.incrementAndGet());
                seat.repeat(() -> typist.play(GAME));
            }
        });
    }

    private void awaitMore(Collection<? extends Seat<?>> seats, ToIntFunction<Seat<?>> count) {
        Map<Seat<?>, Integer> before = seats.stream().collect(Collectors.toMap(seat -> seat, count::applyAsInt));
        Api.eventually().until(() -> {
            // This throws what made someone give up.
            everyone.forEach(seat -> seat.playing.getNow(null));
            return seats.stream().allMatch(seat -> count.applyAsInt(seat) > before.get(seat));
        });
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** One thread's play, and how far it has come. */
    private final class Seat<T> {
        final List<T> finished = new CopyOnWriteArrayList<>();
        final AtomicInteger moves = new AtomicInteger();
        final AtomicInteger refusals = new AtomicInteger();
        final CompletableFuture<Void> playing = new CompletableFuture<>();

        void begin(Executable play) {
            threads.execute(() -> {
                try {
                    play.execute();
                    playing.complete(null);
                } catch (Throwable failure) {
                    playing.completeExceptionally(failure);
                }
            });
        }

        void repeat(Callable<T> game) throws Exception {
            while (!lastGame) {
                finished.add(game.call());
            }
        }

        HttpConnection.Response noted(HttpConnection.Response reply) {
            if (reply.status() == 503) {
                refusals.incrementAndGet();
            }
            return reply;
        }
    }
}
