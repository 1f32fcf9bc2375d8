package dev.typeathon.infra.store;

import java.util.concurrent.atomic.AtomicLong;
import org.axonframework.common.IdentifierFactory;

/** Axon's ids for messages in flight. None is stored, so a counter does, where a random UUID for each key would be dear. */
public final class MessageIds extends IdentifierFactory {
    private final AtomicLong last = new AtomicLong();

    @Override
    public String generateIdentifier() {
        return Long.toString(last.incrementAndGet());
    }
}
