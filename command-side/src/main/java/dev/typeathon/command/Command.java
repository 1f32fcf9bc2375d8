package dev.typeathon.command;

import org.axonframework.modelling.command.TargetAggregateIdentifier;

/**
 * A request to one stream.
 *
 * @param <R> what its handler replies
 */
public interface Command<R> {
    @TargetAggregateIdentifier
    String stream();
}
