package dev.typeathon.command.tournaments;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.command.contests.StageEvidence;
import dev.typeathon.command.tournaments.TournamentCommand.Create;
import dev.typeathon.command.tournaments.TournamentCommand.FindPrerequisites;
import dev.typeathon.command.tournaments.TournamentCommand.Hide;
import dev.typeathon.command.tournaments.TournamentCommand.Join;
import dev.typeathon.command.tournaments.TournamentCommand.OpenStage;
import dev.typeathon.command.tournaments.TournamentCommand.Remove;
import dev.typeathon.command.tournaments.TournamentCommand.Reveal;
import dev.typeathon.command.tournaments.TournamentCommand.TakeIn;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** A tournament's stream. It is always locked before the streams of its stages, which read nothing of it. */
public final class Tournament extends StreamAggregate {
    private @Nullable TournamentRecord recorded;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Create command, Library library, RandomGenerator random, Clock clock) {
        if (recorded != null) {
            throw Refusal.conflict("The code that was drawn is taken. Try again.");
        }
        record(
                command,
                List.of(command.plan().creation(command.code(), command.author(), library, random, clock.instant())));
        record(command, Teams.entered(command.classes(), command.plan().teams()));
    }

    @CommandHandler
    List<Command<?>> handle(Join command) {
        return rules(command).join(command.player(), command.team(), command.classes(), command.byNickname());
    }

    @CommandHandler
    List<Command<?>> handle(Remove command) {
        return rules(command).remove(command.player(), command.author());
    }

    @CommandHandler
    List<String> handle(FindPrerequisites command) {
        return rules(command).prerequisites(command.stage()).stream()
                .map(recorded()::streamOf)
                .toList();
    }

    @CommandHandler
    List<Command<?>> handle(OpenStage command, StageEvidence evidence, RandomGenerator random) {
        TournamentRules rules = rules(command);
        takeResults(rules, rules.prerequisites(command.stage()), evidence);
        return rules.open(command.stage(), JoinCodes.draw(random), command.pack(), command.author());
    }

    @CommandHandler
    List<Command<?>> handle(TakeIn command, StageEvidence evidence) {
        TournamentRules rules = rules(command);
        takeResults(rules, command.stages(), evidence);
        var following = new ArrayList<Command<?>>();
        command.players()
                .forEach(player -> following.addAll(rules.takeAccount(player, evidence.isSuspendedOrErased(player))));
        return following;
    }

    @CommandHandler
    void handle(Hide command) {
        rules(command).hide(command.hidden(), command.author());
    }

    @CommandHandler
    void handle(Reveal command, StageEvidence evidence) {
        TournamentRules rules = rules(command);
        if (!recorded().finished()) {
            takeResults(rules, recorded().openedStages(), evidence);
        }
        rules.reveal(command.rank(), command.author());
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Created terms) {
            recorded = new TournamentRecord(terms);
        } else if (event instanceof TournamentEvent later) {
            recorded().evolve(later);
        }
    }

    /** Results are read here, and not carried by a command, so that an old one can never replace a newer one. */
    private void takeResults(TournamentRules rules, Collection<Integer> stages, StageEvidence evidence) {
        stages.forEach(
                stage -> rules.takeResult(stage, evidence.placesIn(recorded().streamOf(stage))));
    }

    private TournamentRules rules(Command<?> command) {
        return new TournamentRules(recorded(), event -> record(command, List.of(event)));
    }

    private TournamentRecord recorded() {
        return Objects.requireNonNull(recorded);
    }
}
