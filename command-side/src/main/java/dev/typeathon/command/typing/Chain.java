package dev.typeathon.command.typing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list that never changes and grows in constant time, so that a decision can look ahead without copying a game. */
final class Chain<T> {

    private final @Nullable Chain<T> before;
    private final @Nullable T last;

    private Chain(@Nullable Chain<T> before, @Nullable T last) {
        this.before = before;
        this.last = last;
    }

    static <T> Chain<T> empty() {
        return new Chain<>(null, null);
    }

    Chain<T> and(T next) {
        return new Chain<>(this, next);
    }

    boolean isEmpty() {
        return before == null;
    }

    T last() {
        return Objects.requireNonNull(last);
    }

    List<T> toList() {
        var items = new ArrayList<T>();
        for (Chain<T> link = this; link.before != null; link = link.before) {
            items.add(link.last());
        }
        Collections.reverse(items);
        return items;
    }
}
