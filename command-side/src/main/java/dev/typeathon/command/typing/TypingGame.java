package dev.typeathon.command.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.fairplay.KeyTrail;
import dev.typeathon.command.fairplay.Referee;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.CutOffGame;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.reviews.ReviewEvent.Waived;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.VariantEvent.Assigned;
import java.time.Clock;
import java.time.Duration;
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
    private KeyTrail trail = KeyTrail.createdAt(Instant.EPOCH);
    private boolean waived;
    private boolean assigned;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(StartTyping command) {
        if (round != null) {
            throw Refusal.conflict("This game has been started already.");
        }
        Started start =
                command.exercise().givenTo(command.player(), command.contest(), command.signal(), command.friendly());
        record(command, List.of(start));
        record(command, command.exercise().variants());
        if (command.friendly()) {
            record(command, List.of(new Waived(command.stream(), command.player())));
        }
    }

    @CommandHandler
    Receipt handle(PressKeys command, Clock clock, Uptime uptime) {
        Started start = round().start();
        command.actor().mustOwnGameOf(start.player());
        for (TypingEvent event : round().decide(command.batch(), clock.instant())) {
            if (event instanceof Finished finished
                    && !waived
                    && (finished.ranked() || start.contest() != null || assigned)) {
                Duration limit = Duration.ofSeconds(
                        Objects.requireNonNullElse(start.settings().seconds(), 0));
                record(command, Referee.review(command.stream(), start.player(), trail, uptime, limit));
            }
            record(command, List.of(event));
        }
        return round().receipt();
    }

    @CommandHandler
    boolean handle(CutOffGame command) {
        long millis = Duration.between(trail.zero(), command.at()).toMillis();
        record(command, round().cutOff(millis, command.reason()));
        return round().cannotFinish();
    }

    @CommandHandler
    void handle(AbandonGame command) {
        String reason = command.reasonFor(round().start().player());
        record(
                command,
                round().abandon(command.actor() == null ? round().cutOffReason().orElse(reason) : reason));
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Started start) {
            round = new Round(start, time);
            trail = start.signal() == null ? KeyTrail.createdAt(time) : KeyTrail.signalledAt(start.signal());
        } else if (event instanceof TypingEvent typing) {
            round().evolve(typing);
        } else if (event instanceof Waived) {
            waived = true;
        } else if (event instanceof Assigned) {
            assigned = true;
        }
        if (event instanceof KeyPressed key) {
            trail.add(new Key(key.millis(), key.key()), key.outcome() == KeyOutcome.RIGHT, time);
        } else if (event instanceof GameEnded) {
            // The aggregate stays cached for a while, but its evidence is no longer needed.
            trail = KeyTrail.createdAt(time);
        }
    }

    private Round round() {
        return Objects.requireNonNull(round);
    }
}
