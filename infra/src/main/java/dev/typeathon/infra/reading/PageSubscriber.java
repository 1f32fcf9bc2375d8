package dev.typeathon.infra.reading;

import dev.typeathon.events.LogPage;
import org.axonframework.eventhandling.EventMessage;
import org.jspecify.annotations.Nullable;

/** A subscriber that takes a batch whole, so as to write it at once. */
public interface PageSubscriber extends Subscriber {
    void accept(LogPage page) throws Exception;

    @Override
    default boolean canHandle(EventMessage<?> message) {
        return message.getPayload() instanceof LogPage;
    }

    @Override
    default @Nullable Object handle(EventMessage<?> message) throws Exception {
        accept((LogPage) message.getPayload());
        return null;
    }
}
