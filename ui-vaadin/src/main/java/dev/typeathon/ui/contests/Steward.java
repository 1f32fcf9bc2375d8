package dev.typeathon.ui.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.contests.ContestCommand.Grant;
import dev.typeathon.command.contests.ContestCommand.StartRound;
import dev.typeathon.command.contests.ContestCommand.StopRound;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import java.time.Clock;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Component;

/** Does what organisers ask of a contest. */
@Component
class Steward {
    private final Commands commands;
    private final Contests contests;
    private final Accounts accounts;
    private final Site site;
    private final Clock clock;
    private final RandomGenerator random;

    Steward(Commands commands, Contests contests, Accounts accounts, Site site, Clock clock, RandomGenerator random) {
        this.commands = commands;
        this.contests = contests;
        this.accounts = accounts;
        this.site = site;
        this.clock = clock;
        this.random = random;
    }

    /** Returns its code. */
    String create(ContestOrder order, Caller organiser) {
        if (order.nicknames() && site.membersOnly()) {
            throw new Refusal("This site is private, so nobody can join with a nickname alone.");
        }
        Create create = Create.underNewCode(order.plan(clock.instant()), organiser.author(), random);
        commands.send(create);
        return create.code();
    }

    void startRound(String code, Caller organiser) {
        StartRound start = contests.read(code, state -> {
            if (state.phase().inRound()) {
                throw Refusal.conflict("Round %d is still being run.".formatted(state.round()));
            }
            return new StartRound(state.id(), state.round() + 1, organiser.author());
        });
        commands.send(start);
    }

    void stopRound(String code, Caller organiser) {
        StopRound stop = contests.read(code, state -> {
            if (!state.phase().inRound()) {
                throw Refusal.conflict("No round is being run now.");
            }
            return new StopRound(state.id(), state.round(), organiser.author());
        });
        commands.send(stop);
        abandonRunningGames(code);
    }

    void close(String code, Caller organiser) {
        commands.send(new Close(contests.idOf(code), organiser.author()));
        abandonRunningGames(code);
    }

    void grant(String code, String name, Caller organiser) {
        Account player = accounts.named(name)
                .orElseThrow(() -> Refusal.unknown("There is no player named \"%s\".".formatted(name)));
        commands.send(new Grant(contests.idOf(code), player.id(), organiser.author()));
    }

    private void abandonRunningGames(String code) {
        contests.read(code, ContestState::runningGames).forEach(game -> commands.send(new AbandonGame(game, null)));
    }
}
