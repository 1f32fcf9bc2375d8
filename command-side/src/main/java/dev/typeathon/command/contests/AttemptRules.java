package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Admission;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.Optional;

/** Which attempt a player may begin, and when. It stores nothing: the attempt is used once its game has started. */
final class AttemptRules {
    private final ContestRules contest;
    private final Programme programme;

    AttemptRules(ContestRules contest) {
        this.contest = contest;
        this.programme = contest.programme();
    }

    Admission admitToNext(String player, Evidence evidence, Instant now) {
        contest.mustNotBeRemoved(player);
        if (!programme.has(player)) {
            throw Refusal.forbidden("Join this contest first.");
        }
        boolean live = programme.setup().window() == null;
        int round = programme.roundsStarted();
        for (int number : programme.attemptsOf(player)) {
            if (live && number < round) {
                continue;
            }
            String game = contest.gameOf(new AttemptId(player, number));
            Optional<GameFacts> begun = evidence.of(game);
            if (begun.isPresent() && begun.get().running()) {
                return new Admission(game, null);
            }
            if (begun.isEmpty()
                    && (!live || (number == round && roundInPlay(now).isPresent()))) {
                return new Admission(game, begin(player, number, now));
            }
            if (live && number > round) {
                contest.mustNotBeShut(now);
                throw Refusal.conflict("Your next round has not been started yet.");
            }
        }
        contest.mustNotBeShut(now);
        throw Refusal.conflict("You have no attempt left. Whoever holds the contest can grant another.");
    }

    StartTyping admit(String player, int attempt, Instant now) {
        if (begin(player, attempt, now) instanceof StartTyping start) {
            return start;
        }
        throw Refusal.conflict("This is not a typing contest.");
    }

    private Command<Void> begin(String player, int attempt, Instant now) {
        contest.mustNotBeRemoved(player);
        contest.mustNotBeShut(now);
        if (!programme.attemptsOf(player).contains(attempt)) {
            throw Refusal.forbidden(programme.has(player) ? "You have no attempt left." : "Join this contest first.");
        }
        Window window = programme.setup().window();
        if (window != null && now.isBefore(window.opens())) {
            throw Refusal.conflict("This contest has not opened yet.");
        }
        Instant signal = window == null ? signalOf(attempt, now) : null;
        return contest.material().start(contest.id(), new AttemptId(player, attempt), signal);
    }

    private Optional<RoundStarted> roundInPlay(Instant now) {
        return programme
                .roundAt(now)
                .filter(latest -> contest.results().endOf(latest.round()).isEmpty());
    }

    private Instant signalOf(int round, Instant now) {
        return roundInPlay(now)
                .filter(latest -> latest.round() == round)
                .orElseThrow(() -> Refusal.conflict("Round %d is not being run now.".formatted(round)))
                .signal();
    }
}
