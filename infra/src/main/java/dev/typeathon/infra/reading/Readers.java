package dev.typeathon.infra.reading;

import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.status.ReaderStatus;
import java.util.List;
import java.util.UUID;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Starts and stops every reader with the node. */
@Component
public final class Readers implements SmartLifecycle {
    private final List<ReaderLoop> loops;
    private volatile boolean running;

    Readers(ObjectProvider<Reader> readers, Store store) {
        String node = UUID.randomUUID().toString();
        loops = readers.orderedStream()
                .map(reader -> new ReaderLoop(reader, new Claim(reader.name(), node, store), store.log()))
                .toList();
    }

    /** Whether a node is following this shared store, or was until a few seconds ago. */
    public static boolean runOn(Store store) {
        return Claim.anyIsHeld(store);
    }

    public List<ReaderStatus> statuses() {
        return loops.stream().map(ReaderLoop::status).toList();
    }

    @Override
    public void start() {
        loops.forEach(ReaderLoop::start);
        running = true;
    }

    @Override
    public void stop() {
        loops.forEach(ReaderLoop::stop);
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Before the web server starts, and after it has drained. */
    @Override
    public int getPhase() {
        return 0;
    }
}
