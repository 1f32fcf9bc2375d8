package dev.typeathon.command.trivia;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A trivia game's stream. */
public final class TriviaGame extends StreamAggregate {
    private @Nullable Show show;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    Table handle(StartTrivia command, Library library, Clock clock, RandomGenerator random) {
        QuestionPack pack = library.questions(command.pack());
        record(
                command,
                TriviaRules.open(Dealer.deal(command.actor().id(), pack, command.settings(), clock.instant(), random)));
        return Table.of(command.stream(), show());
    }

    @CommandHandler
    Table handle(MakeMove command, Clock clock) {
        Started start = show().start();
        command.actor().mustOwnGameOf(start.player());
        long millis = Duration.between(start.at(), clock.instant()).toMillis();
        record(command, new TriviaRules(show()).decide(command.turn(), command.move(), millis));
        return Table.of(command.stream(), show());
    }

    @CommandHandler
    void handle(AbandonGame command) {
        record(
                command,
                new TriviaRules(show()).abandon(command.reasonFor(show().start().player())));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Started started) {
            show = new Show(started);
        } else {
            show().evolve((TriviaEvent) event);
        }
    }

    private Show show() {
        return Objects.requireNonNull(show);
    }
}
