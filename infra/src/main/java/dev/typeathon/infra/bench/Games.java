package dev.typeathon.infra.bench;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.Texts;
import dev.typeathon.events.StreamIds;
import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import org.axonframework.eventsourcing.eventstore.EventStore;

/** Plays games through the real commands, without HTTP and without waiting for their time to pass. */
final class Games {
    private static final int THREADS = 64;

    private final Commands commands;
    private final Library library = Library.shipped();

    Games(EventStore store) {
        // The server's count is put ahead, so that no key is early; and it has only just come up, so that none is late.
        Clock ahead = Clock.offset(Clock.systemUTC(), Duration.ofHours(1));
        commands = AggregateCatalogue.commands(store, false, List.of(ahead, (Uptime) ahead::instant));
    }

    /** A game that has been started, and the keys that will finish it. */
    record Begun(String id, String player, List<Key> keys, long end) {}

    Begun begin(int seed, String player, TextRequest request) {
        return begin(seed, player, request, UnaryOperator.identity());
    }

    Begun begin(int seed, String player, TextRequest request, UnaryOperator<Exercise> variant) {
        var random = new SplittableRandom(seed);
        Exercise exercise = variant.apply(new Texts(library, random).compose(request, Map::of));
        StartTyping start = StartTyping.alone(player, exercise);
        commands.send(start);
        Integer seconds = exercise.settings().seconds();
        long limit = seconds == null ? Long.MAX_VALUE : seconds * 1_000L;
        List<Key> keys = new Fingers(random.nextInt(80, 121), random).type(exercise.text(), limit);
        return new Begun(
                start.stream(),
                player,
                keys,
                seconds == null ? keys.get(keys.size() - 1).millis() : limit);
    }

    /** Sends the game's keys, in a batch for each stretch of this length. */
    void play(Begun game, long everyMillis) {
        int from = 0;
        for (long clock = 0; clock < game.end(); ) {
            clock = Math.min(game.end(), clock + everyMillis);
            int to = from;
            while (to < game.keys().size() && game.keys().get(to).millis() <= clock) {
                to++;
            }
            commands.send(new PressKeys(
                    game.id(),
                    Actor.of(game.player()),
                    new KeyBatch(from, game.keys().subList(from, to), clock)));
            from = to;
        }
    }

    static String nameOf(int player) {
        return "bot-" + player;
    }

    /** Fills a store with players and their finished games, and returns the games' ids. */
    static List<String> fill(StoreLocation location, int players, int games, TextRequest request)
            throws InterruptedException, ExecutionException {
        try (Store store = Store.open(location)) {
            register(store, players);
            var playing = new Games(store.events());
            var ids = new String[games];
            Timing.inParallel(THREADS, games, number -> {
                Begun game = playing.begin(number, idOf(number % players), request);
                playing.play(game, game.end());
                ids[number] = game.id();
            });
            return List.of(ids);
        }
    }

    /** Registers so many players, and returns commands that can reach their accounts. */
    static Commands register(Store store, int players) throws InterruptedException, ExecutionException {
        var registry = AggregateCatalogue.commands(store.events(), false, List.of(store.accounts()));
        Timing.inParallel(
                THREADS,
                players,
                player -> registry.send(new PlayerCommand.Register(idOf(player), new PlayerName(nameOf(player)), "")));
        return registry;
    }

    static String idOf(int player) {
        return StreamIds.derived(StreamIds.PLAYER, nameOf(player));
    }
}
