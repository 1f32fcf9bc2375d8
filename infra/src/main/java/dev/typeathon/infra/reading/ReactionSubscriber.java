package dev.typeathon.infra.reading;

import dev.typeathon.command.Reaction;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;

/** Calls a reaction's {@code @EventHandler} methods. */
final class ReactionSubscriber extends AnnotationEventHandlerAdapter implements Subscriber {
    private final Reaction reaction;

    ReactionSubscriber(Reaction reaction) {
        super(reaction);
        this.reaction = reaction;
    }

    @Override
    public String name() {
        return reaction.name();
    }

    @Override
    public boolean canHandle(EventMessage<?> message) {
        return message instanceof DomainEventMessage && super.canHandle(message);
    }

    @Override
    public void afterBatch() {
        reaction.afterBatch();
    }
}
