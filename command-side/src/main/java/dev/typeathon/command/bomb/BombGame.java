package dev.typeathon.command.bomb;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.KeyTrail;
import dev.typeathon.command.fairplay.Referee;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.CutOffGame;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.bomb.BombEnd;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombEvent.AttemptStarted;
import dev.typeathon.events.bomb.BombEvent.KeyPressed;
import dev.typeathon.events.bomb.BombEvent.Paused;
import dev.typeathon.events.bomb.BombEvent.Saved;
import dev.typeathon.events.bomb.BombEvent.Started;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A bomb game's stream. */
public final class BombGame extends StreamAggregate {
    private @Nullable BombRound round;

    /** When the game was created, or its round's signal. */
    private Instant zero = Instant.EPOCH;

    private KeyTrail trail = KeyTrail.createdAt(zero);

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    NewBombGame handle(BombCommand.Start command, Library library, RandomGenerator random) {
        return open(command, BombRound.deal(command.player(), library.codes(command.pack()), random));
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    NewBombGame handle(BombCommand.Load command) {
        return open(command, BombRound.load(command.player(), command.save()));
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(StartBombAttempt command) {
        if (round != null) {
            throw Refusal.conflict("This game has been started already.");
        }
        record(command, new BombRound(BombRound.enter(command)).open());
    }

    @CommandHandler
    Receipt handle(PressKeys command, Clock clock, Uptime uptime) {
        command.actor().mustOwnGameOf(round().started().player());
        recordChecked(command, round().decide(command.batch(), millisAt(clock.instant())), uptime);
        return round().receipt();
    }

    @CommandHandler
    SaveShelved handle(BombCommand.Save command) {
        Started started = round().started();
        command.actor().mustOwnGameOf(started.player());
        Saved saved = round().save(command.name(), command.from());
        record(command, List.of(saved));
        return new SaveShelved(
                command.actor().id(), saved.name(), command.stream(), started.pack(), started.deck(), saved.position());
    }

    @CommandHandler
    void handle(AbandonGame command) {
        record(command, round().abandon(command.reasonFor(round().started().player())));
    }

    @CommandHandler
    boolean handle(CutOffGame command, Uptime uptime) {
        recordChecked(command, round().cutOff(millisAt(command.at()), command.reason()), uptime);
        return round().status() == GameStatus.RUNNING;
    }

    @CommandHandler
    Optional<Instant> handle(EndIfOverdue command, Clock clock, Uptime uptime) {
        if (round().status() != GameStatus.RUNNING) {
            return Optional.empty();
        }
        Instant due = zero.plusMillis(round().awaitedUntil());
        if (clock.instant().isBefore(due)) {
            return Optional.of(due);
        }
        recordChecked(command, round().endWithoutKeys(), uptime);
        return Optional.empty();
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Started started) {
            round = new BombRound(started);
            zero = time;
            trail = KeyTrail.createdAt(time);
        } else if (event instanceof AttemptStarted attempt) {
            round = new BombRound(attempt);
            zero = attempt.signal();
            trail = KeyTrail.signalledAt(zero);
        } else if (event instanceof BombEvent played) {
            round().evolve(played);
            witness(played, time);
        }
    }

    /** Records the events, with the referee's flag before the game's end. */
    private void recordChecked(Command<?> command, List<BombEvent> events, Uptime uptime) {
        for (BombEvent event : events) {
            if (event instanceof BombEnd end) {
                record(command, Referee.review(command.stream(), end.player(), trail, uptime));
            }
            record(command, List.of(event));
        }
    }

    private long millisAt(Instant time) {
        return Duration.between(zero, time).toMillis();
    }

    private void witness(BombEvent event, Instant arrived) {
        if (event instanceof Paused) {
            trail.pause();
        } else if (event instanceof KeyPressed key
                && (key.outcome() == BombKeyOutcome.RIGHT || key.outcome() == BombKeyOutcome.WRONG)) {
            // Any other key may have been pressed while the clock stood still.
            trail.add(new Key(key.millis(), key.key()), key.outcome() == BombKeyOutcome.RIGHT, arrived);
        }
    }

    private NewBombGame open(Command<?> command, Started started) {
        var opening = new BombRound(started);
        record(command, opening.open());
        return NewBombGame.of(command.stream(), opening);
    }

    private BombRound round() {
        return Objects.requireNonNull(round);
    }
}
