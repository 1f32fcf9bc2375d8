package dev.typeathon.query.projecting;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.List;

/**
 * Turns events into documents. It gets every event that is not {@code InPlay}, in log order, and each takes effect
 * exactly once. It remembers nothing from one batch to the next, because it also fills new generations.
 */
public interface Projection {
    /** The shelves that it writes. A batch is stored in this order. */
    List<Shelf<?>> shelves();

    void apply(LoggedEvent logged, Batch batch);

    /** Comes before these events are applied: a chance to fetch at once all that they will need. */
    default void prepare(List<LoggedEvent> events, Batch batch) {}
}
