package dev.typeathon.command.typing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list that never changes and grows in constant time, so that a decision can look ahead without copying a game. */
final class PersistentList<T> {

    private final @Nullable PersistentList<T> before;
    private final @Nullable T last;

    private PersistentList(@Nullable PersistentList<T> before, @Nullable T last) {
        this.before = before;
        this.last = last;
    }

    static <T> PersistentList<T> empty() {
        return new PersistentList<>(null, null);
    }

    PersistentList<T> and(T next) {
        return new PersistentList<>(this, next);
    }

    boolean isEmpty() {
        return before == null;
    }

    T last() {
        return Objects.requireNonNull(last);
    }

    List<T> toList() {
        var items = new ArrayList<T>();
        for (PersistentList<T> link = this; link.before != null; link = link.before) {
            items.add(link.last());
        }
        Collections.reverse(items);
        return items;
    }
}
