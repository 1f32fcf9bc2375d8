package dev.typeathon.ui.frame;

import dev.typeathon.events.GameKind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One thing for each kind of game. The registry of games makes these, and the shared pages and routes ask for them. */
public final class PerGame<T> {
    private final List<T> things;

    public PerGame(Function<GameKind, T> make) {
        things = Stream.of(GameKind.values()).map(make).toList();
    }

    public T of(GameKind kind) {
        return things.get(kind.ordinal());
    }

    /** In the order of {@link GameKind}. */
    public List<T> all() {
        return things;
    }

    public <R> PerGame<R> map(Function<T, R> part) {
        return new PerGame<>(kind -> part.apply(of(kind)));
    }
}
