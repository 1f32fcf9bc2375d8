package dev.typeathon.command.fairplay;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The decisions on one game. They have their own stream, so that a game's end stays its last event. */
public final class Review extends StreamAggregate {

    private @Nullable ReviewStatus decided;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    ReviewStatus handle(ReviewGame command) {
        record(
                command,
                List.of(command.verdict().decide(Objects.requireNonNullElse(decided, command.atEnd()), command)));
        return Objects.requireNonNull(decided);
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        decided = ReviewStatus.CLEAR.after(event);
    }
}
