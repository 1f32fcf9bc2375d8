package dev.typeathon.command.contests;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import java.util.List;
import java.util.Optional;

/** Finds stored games that may run as ghosts: anyone can replay them, and no player can hide them later. */
final class GhostCandidates {
    private static final int GAMES_LOOKED_AT = 100;

    /** A slower one would hardly leave the start. */
    private static final double LEAST_WPM = 10;

    record Candidate(String game, String player, TypingMode mode, TypingSettings settings) {}

    private final RaceIndex index;
    private final EventLog log;
    private final Accounts accounts;

    GhostCandidates(RaceIndex index, EventLog log, Accounts accounts) {
        this.index = index;
        this.log = log;
        this.accounts = accounts;
    }

    List<Candidate> latestFirst() {
        return index.latestRankedGames(GAMES_LOOKED_AT).stream()
                .flatMap(game -> candidate(game).stream())
                .toList();
    }

    private Optional<Candidate> candidate(String game) {
        List<LoggedEvent> events = log.outcomesOf(game);
        if (!events.isEmpty()
                && events.get(0).event() instanceof Started start
                && start.contest() == null
                && events.get(events.size() - 1).event() instanceof Finished end
                && end.result().wpm() >= LEAST_WPM
                && ReviewStatus.of(events, log).counts()
                && !GameHidden.isPrivate(game, log)
                && !isSuspended(start.player())) {
            return Optional.of(new Candidate(game, start.player(), start.mode(), start.settings()));
        }
        return Optional.empty();
    }

    private boolean isSuspended(String player) {
        return accounts.withId(player)
                .or(() -> accounts.withGuest(player))
                .filter(Account::suspended)
                .isPresent();
    }
}
