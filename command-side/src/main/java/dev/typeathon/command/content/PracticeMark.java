package dev.typeathon.command.content;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import java.time.Instant;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** The stream that says whether a word list is practice. */
public final class PracticeMark extends StreamAggregate {
    private boolean practice;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(SetPractice command) {
        if (command.practice() != practice) {
            record(command, List.of(new PracticeSet(command.name(), command.practice(), command.author())));
        }
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        practice = ((PracticeSet) event).practice();
    }
}
