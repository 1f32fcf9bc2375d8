package dev.typeathon.infra.games;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.bomb.BombGames;
import dev.typeathon.command.bomb.NewBombGame;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Services;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A real store with the command side on it, and no server. */
public final class Arcade implements AutoCloseable {

    static final Actor ANN = Actor.of("p-ann");
    static final List<Object> RESOURCES =
            List.of(Clock.systemUTC(), new Random(1), Library.shipped(), (Uptime) () -> Instant.EPOCH);

    public final StoreLocation location;
    public final Store store;
    public final Commands commands;

    public Arcade(String engine) {
        location =
                new StoreLocation(Scratch.folder("arcade"), engine.equals("PostgreSQL") ? Services.postgres() : null);
        store = Store.open(location);
        commands = AggregateCatalogue.commands(store.events(), store.shared(), RESOURCES);
    }

    /** Starts a game on "the cat", and types into it. */
    public String typing(String typed) {
        var settings = new TypingSettings(null, null, false, null, null);
        StartTyping start = StartTyping.alone(ANN.id(), Exercise.of(TypingMode.CUSTOM, settings, "the cat", null));
        commands.send(start);
        press(start.stream(), typed);
        return start.stream();
    }

    NewBombGame bomb() {
        return new BombGames(commands, store.log()).start(ANN, null);
    }

    void press(String game, String typed) {
        List<Key> keys = IntStream.range(0, typed.length())
                .mapToObj(at -> new Key(at * 200L, typed.substring(at, at + 1)))
                .toList();
        commands.send(new PressKeys(game, ANN, new KeyBatch(0, keys, null)));
    }

    DomainEvent last(String game) {
        List<LoggedEvent> stream = store.log().stream(game);
        return stream.get(stream.size() - 1).event();
    }

    @Override
    public void close() {
        store.close();
    }
}
