package dev.typeathon.query.projecting;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.List;

/**
 * Turns events into documents. It gets every event that is not {@code InPlay}, in log order, and each takes effect
 * exactly once. It keeps no state outside the batch, because it also fills new generations.
 */
public interface Projection {
    /** The shelves that it writes. A batch is stored in this order. */
    List<Shelf<?>> shelves();

    void apply(LoggedEvent logged, Batch batch);

    /** A chance to fetch in one read the documents that these events will need. */
    default void prepare(List<LoggedEvent> events, Batch batch) {}
}
