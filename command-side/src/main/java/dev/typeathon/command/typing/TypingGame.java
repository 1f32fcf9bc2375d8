package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Started;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A typing game's stream. The rules are in {@link Round}. */
public final class TypingGame extends StreamAggregate {

    private @Nullable Round round;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(StartTyping command) {
        if (round != null) {
            throw Refusal.conflict("This game has been started already.");
        }
        record(command, List.of(command.exercise().givenTo(command.player(), command.contest(), command.signal())));
    }

    @CommandHandler
    Receipt handle(PressKeys command, Clock clock) {
        command.actor().mustOwnGameOf(round().start().player());
        record(command, round().decide(command.batch(), clock.instant()));
        return round().receipt();
    }

    @CommandHandler
    void handle(AbandonGame command) {
        record(command, round().abandon(command.reasonFor(round().start().player())));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Started start) {
            round = new Round(start, time);
        } else if (event instanceof TypingEvent typing) {
            round().evolve(typing);
        }
    }

    private Round round() {
        return Objects.requireNonNull(round);
    }
}
