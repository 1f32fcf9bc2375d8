package dev.typeathon.command.bomb;

import dev.typeathon.command.Command;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.KeyTrail;
import dev.typeathon.command.fairplay.Referee;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombEvent.Finished;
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
import java.util.random.RandomGenerator;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A bomb game's stream. */
public final class BombGame extends StreamAggregate {
    private @Nullable BombRound round;
    private Instant created = Instant.EPOCH;
    private KeyTrail trail = KeyTrail.createdAt(created);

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
    Receipt handle(PressKeys command, Clock clock, Uptime uptime) {
        command.actor().mustOwnGameOf(round().started().player());
        long age = Duration.between(created, clock.instant()).toMillis();
        for (BombEvent event : round().decide(command.batch(), age)) {
            if (event instanceof Finished end) {
                record(command, Referee.review(command.stream(), end.player(), trail, uptime));
            }
            record(command, List.of(event));
        }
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

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Started started) {
            round = new BombRound(started);
            created = time;
            trail = KeyTrail.createdAt(time);
        } else if (event instanceof BombEvent played) {
            round().evolve(played);
            witness(played, time);
        }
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
