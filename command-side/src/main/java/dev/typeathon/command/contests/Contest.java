package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Admit;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.contests.ContestCommand.Grant;
import dev.typeathon.command.contests.ContestCommand.Join;
import dev.typeathon.command.contests.ContestCommand.StartRound;
import dev.typeathon.command.contests.ContestCommand.StopRound;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.Texts;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Created;
import java.time.Clock;
import java.time.Instant;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A contest's stream. The rules are in {@link ContestRules}. */
public final class Contest extends StreamAggregate {
    private @Nullable ContestRules rules;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Create command, Library library, RandomGenerator random, Clock clock) {
        if (rules != null) {
            throw Refusal.conflict("The code that was drawn is taken. Try again.");
        }
        record(command, ContestRules.create(command, new Draw(new Texts(library, random)), clock.instant()));
    }

    @CommandHandler
    void handle(Join command, Clock clock) {
        record(command, rules().join(command.player(), clock.instant()));
    }

    @CommandHandler
    StartTyping handle(Admit command, Clock clock) {
        return rules().admit(command.player(), command.attempt(), clock.instant());
    }

    @CommandHandler
    void handle(Grant command, Library library, RandomGenerator random, Clock clock) {
        var draw = new Draw(new Texts(library, random));
        record(command, rules().grant(command.player(), command.author(), draw, clock.instant()));
    }

    @CommandHandler
    void handle(StartRound command, Clock clock) {
        record(command, rules().startRound(command.round(), command.author(), clock.instant()));
    }

    @CommandHandler
    void handle(StopRound command, Clock clock) {
        record(command, rules().stopRound(command.round(), command.author(), clock.instant()));
    }

    @CommandHandler
    void handle(Close command) {
        record(command, rules().close(command.author()));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Created terms) {
            rules = new ContestRules(terms);
        } else if (event instanceof ContestEvent later) {
            rules().evolve(later, time);
        }
    }

    private ContestRules rules() {
        return Objects.requireNonNull(rules);
    }
}
