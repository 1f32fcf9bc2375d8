package dev.typeathon.ui.frame;

import dev.typeathon.events.GameKind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** One thing for each kind of game. The registry of games makes these, and the shared pages and routes ask for them. */
public final class PerGame<T> {
    private final Map<GameKind, T> things = new EnumMap<>(GameKind.class);

    public PerGame(Function<GameKind, T> make) {
        for (GameKind kind : GameKind.values()) {
            things.put(kind, make.apply(kind));
        }
    }

    public T of(GameKind kind) {
        return Objects.requireNonNull(things.get(kind));
    }

    /** In the order of {@link GameKind}. */
    public List<T> all() {
        return List.copyOf(things.values());
    }

    public <R> PerGame<R> map(Function<T, R> part) {
        return new PerGame<>(kind -> part.apply(of(kind)));
    }
}
