package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.GhostCandidates.Candidate;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.GhostsChosen;
import dev.typeathon.events.contests.ContestEvent.RematchCalled;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.Programme;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** What a race among friends has beyond any other contest: guests, rematches, ghosts, and an end by itself. */
final class RaceRules {
    static final int MOST_PLAYERS = 20;
    static final int MOST_ROUNDS = 1_000;
    static final Duration OPEN_WHILE_IDLE = Duration.ofHours(2);

    /** With the host, they fill the eight lanes that a projector shows. */
    private static final int MOST_GHOSTS = 7;

    /** The author of the close of an idle race. */
    private static final String SERVER = "server";

    private final ContestRules contest;
    private final Programme programme;

    RaceRules(ContestRules contest) {
        this.contest = contest;
        this.programme = contest.programme();
    }

    List<ContestEvent> joinAsGuest(String guest, Instant now) {
        if (programme.host().isEmpty()) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "Log in first. Guests can join only a race among friends.");
        }
        return contest.join(guest, now);
    }

    List<ContestEvent> rematch(String author, Draw draw) {
        mustBeOpenRace();
        if (programme.roundsStarted() < programme.firstRound()) {
            return List.of();
        }
        if (contest.results().decision().isEmpty()) {
            throw Refusal.conflict("A rematch can be called once this race is over.");
        }
        int first = programme.roundsStarted() + 1;
        int last = programme.roundsStarted() + programme.setup().attempts();
        if (last > MOST_ROUNDS) {
            throw Refusal.conflict("A room has at most 1,000 rounds. Open a new race.");
        }
        var events = new ArrayList<ContestEvent>(List.of(new RematchCalled(first, author)));
        var texts = new ArrayList<>(contest.texts());
        while (texts.size() < last) {
            TextDrawn text = draw.next(programme.terms(), texts);
            texts.add(text);
            events.add(text);
        }
        return events;
    }

    /** Takes a game of each player before a second of any, and games like this race before others. */
    List<ContestEvent> chooseGhosts(List<Candidate> latestFirst) {
        mustBeOpenRace();
        int round = programme.roundsStarted();
        if (round > 0 && contest.results().endOf(round).isEmpty()) {
            throw Refusal.conflict("Ghosts cannot come or go while a round is being run.");
        }
        List<Candidate> alikeFirst = latestFirst.stream()
                .sorted(Comparator.comparing(candidate -> !isLikeThisRace(candidate)))
                .toList();
        var players = new HashSet<String>();
        var games = new LinkedHashSet<String>();
        for (Candidate candidate : alikeFirst) {
            if (players.add(candidate.player())) {
                games.add(candidate.game());
            }
        }
        alikeFirst.forEach(candidate -> games.add(candidate.game()));
        return List.of(new GhostsChosen(games.stream().limit(MOST_GHOSTS).toList()));
    }

    /** When it closes unless somebody uses it. None for any other contest. */
    Optional<Instant> idleAt() {
        return programme
                .host()
                .filter(host -> programme.closedAt().isEmpty())
                .map(host -> programme.lastUsed().plus(OPEN_WHILE_IDLE));
    }

    Optional<ContestEvent> closeIfIdle(Instant now) {
        return idleAt().filter(idle -> !now.isBefore(idle)).map(idle -> new Closed(SERVER));
    }

    private boolean isLikeThisRace(Candidate candidate) {
        return candidate.mode() == programme.terms().mode()
                && candidate.settings().equals(programme.terms().settings());
    }

    private void mustBeOpenRace() {
        if (programme.host().isEmpty()) {
            throw Refusal.conflict("This contest is not a race among friends.");
        }
        if (programme.closedAt().isPresent()) {
            throw Refusal.conflict("This race has closed. Open a new one.");
        }
    }
}
