package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Admission;
import dev.typeathon.command.contests.ContestCommand.Admit;
import dev.typeathon.command.contests.ContestCommand.AdmitToNext;
import dev.typeathon.command.contests.ContestCommand.Cancel;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.contests.ContestCommand.DecideLateResult;
import dev.typeathon.command.contests.ContestCommand.DescribeOriginal;
import dev.typeathon.command.contests.ContestCommand.Grant;
import dev.typeathon.command.contests.ContestCommand.Join;
import dev.typeathon.command.contests.ContestCommand.JoinByNickname;
import dev.typeathon.command.contests.ContestCommand.RemovePlayer;
import dev.typeathon.command.contests.ContestCommand.Rename;
import dev.typeathon.command.contests.ContestCommand.SetUp;
import dev.typeathon.command.contests.ContestCommand.Settle;
import dev.typeathon.command.contests.ContestCommand.StartRound;
import dev.typeathon.command.contests.ContestCommand.StopRound;
import dev.typeathon.command.contests.ContestCopying.Original;
import dev.typeathon.command.contests.QuizCommand.AcceptAnswer;
import dev.typeathon.command.contests.QuizCommand.CallNext;
import dev.typeathon.command.contests.QuizCommand.MakeMoves;
import dev.typeathon.command.contests.RaceCommand.CallRematch;
import dev.typeathon.command.contests.RaceCommand.ChooseGhosts;
import dev.typeathon.command.contests.RaceCommand.JoinAsGuest;
import dev.typeathon.command.contests.StageCommand.EnterStage;
import dev.typeathon.command.contests.StageCommand.LeaveStage;
import dev.typeathon.command.contests.StageCommand.SetUpStage;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizState;
import dev.typeathon.events.contests.Terms;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/**
 * A contest's stream. {@link ContestRules} decides on requests, and a {@link Settlement} records what follows. A stop or
 * a close is committed alone: weighing a room's games takes long enough for another node to get in first, time and again.
 */
public final class Contest extends StreamAggregate {
    private @Nullable ContestRules rules;
    private @Nullable QuizState quiz;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Create command, Library library, RandomGenerator random, Clock clock, Evidence evidence) {
        handle(new SetUp(command.code(), command.plan(), command.author()), library, random, clock, evidence);
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(SetUp command, Library library, RandomGenerator random, Clock clock, Evidence evidence) {
        if (rules != null) {
            throw Refusal.conflict("The code that was drawn is taken. Try again.");
        }
        record(command, command.plan().opening(command.code(), command.author(), library, random, clock.instant()));
        settlement(command, evidence, clock).settle(Set.of());
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(SetUpStage command, Library library, RandomGenerator random, Clock clock, Evidence evidence) {
        handle(command.setUp(), library, random, clock, evidence);
        record(command, command.entries());
    }

    @CommandHandler
    void handle(EnterStage command, Clock clock) {
        record(command, StageRules.enter(rules(), command.player(), clock.instant()));
    }

    @CommandHandler
    void handle(LeaveStage command, Clock clock, Evidence evidence) {
        if (StageRules.canLeave(rules(), command.player())) {
            handle(new RemovePlayer(command.stream(), command.player(), command.author()), clock, evidence);
        }
    }

    @CommandHandler
    void handle(Join command, Clock clock) {
        record(command, rules().join(command.player(), clock.instant()));
    }

    @CommandHandler
    void handle(JoinByNickname command, Clock clock) {
        record(command, rules().joinByNickname(command.player(), clock.instant()));
    }

    @CommandHandler
    StartTyping handle(Admit command, Clock clock) {
        mustHaveAttempts();
        return new AttemptRules(rules()).admit(command.player(), command.attempt(), clock.instant());
    }

    @CommandHandler
    Admission handle(AdmitToNext command, Clock clock, Evidence evidence) {
        mustHaveAttempts();
        return new AttemptRules(rules()).admitToNext(command.player(), evidence, clock.instant());
    }

    @CommandHandler
    void handle(Grant command, Library library, RandomGenerator random, Clock clock, Evidence evidence) {
        mustHaveAttempts();
        var draw = new Draw(library, random);
        record(command, rules().grant(command.player(), command.author(), draw, clock.instant()));
        settlement(command, evidence, clock).settle(Set.of(command.player()));
    }

    @CommandHandler
    void handle(StartRound command, Clock clock, Evidence evidence) {
        Settlement settlement = settlement(command, evidence, clock);
        settlement.settleEveryone();
        if (quiz == null) {
            record(command, rules().startRound(command.round(), command.author(), clock.instant()));
        } else {
            quizRules(command).start(command.author(), clock.instant());
        }
        settlement.settle(Set.of());
    }

    @CommandHandler
    void handle(StopRound command) {
        record(command, rules().stopRound(command.round(), command.author()));
    }

    @CommandHandler
    void handle(Close command) {
        record(command, rules().close(command.author()));
    }

    @CommandHandler
    void handle(Cancel command, Clock clock) {
        record(command, rules().cancel(command.author(), clock.instant()));
    }

    @CommandHandler
    void handle(Rename command) {
        record(command, rules().rename(command.name(), command.author()));
    }

    @CommandHandler
    Original handle(DescribeOriginal command) {
        return Original.of(rules());
    }

    @CommandHandler
    void handle(JoinAsGuest command, Clock clock) {
        record(command, new RaceRules(rules()).joinAsGuest(command.guest(), clock.instant()));
    }

    @CommandHandler
    void handle(CallRematch command, Library library, RandomGenerator random) {
        record(command, new RaceRules(rules()).rematch(command.author(), new Draw(library, random)));
    }

    @CommandHandler
    void handle(ChooseGhosts command) {
        record(command, new RaceRules(rules()).chooseGhosts(command.candidates()));
    }

    @CommandHandler
    void handle(RemovePlayer command, Clock clock, Evidence evidence) {
        record(command, rules().remove(command.player(), command.author()));
        settlement(command, evidence, clock).settle(Set.of(command.player()));
    }

    @CommandHandler
    void handle(DecideLateResult command, Clock clock, Evidence evidence) {
        AttemptId attempt = rules().attemptPlayedIn(command.game());
        Settlement settlement = settlement(command, evidence, clock);
        settlement.settle(Set.of(attempt.player()));
        record(command, rules().decideLate(attempt, command));
        settlement.settle(Set.of(attempt.player()));
    }

    @CommandHandler
    Optional<Instant> handle(Settle command, Clock clock, Evidence evidence) {
        Settlement settlement = settlement(command, evidence, clock);
        return command.players() == null ? settlement.settleEveryone() : settlement.settle(command.players());
    }

    @CommandHandler
    List<Optional<Refusal>> handle(MakeMoves command, Clock clock, Evidence evidence) {
        return quizRules(command).makeAll(command.moves(), clock.instant(), evidence::upSince);
    }

    @CommandHandler
    void handle(AcceptAnswer command) {
        quizRules(command).accept(command.number(), command.text(), command.author());
    }

    @CommandHandler
    void handle(CallNext command, Clock clock) {
        quizRules(command).next(command.number(), command.author(), clock.instant());
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        if (event instanceof Terms terms) {
            rules = new ContestRules(terms);
            quiz = terms instanceof Dealt dealt ? QuizRules.begin(dealt) : null;
        } else if (event instanceof QuizEvent played) {
            Objects.requireNonNull(quiz).evolve(played);
        } else if (event instanceof ContestEvent later) {
            rules().evolve(later, time);
        }
    }

    private Settlement settlement(Command<?> command, Evidence evidence, Clock clock) {
        return new Settlement(
                rules(),
                quiz == null ? null : quizRules(command),
                evidence,
                clock.instant(),
                event -> record(command, List.of(event)));
    }

    private QuizRules quizRules(Command<?> command) {
        if (quiz == null) {
            throw Refusal.unknown("This contest is not a quiz.");
        }
        return new QuizRules(rules(), quiz, event -> record(command, List.of(event)));
    }

    private void mustHaveAttempts() {
        if (quiz != null) {
            throw Refusal.conflict("A quiz is played once, by all together, so it has no attempts to begin or grant.");
        }
    }

    private ContestRules rules() {
        return Objects.requireNonNull(rules);
    }
}
