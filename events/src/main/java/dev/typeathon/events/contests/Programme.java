package dev.typeathon.events.contests;

import dev.typeathon.events.contests.ContestEvent.AttemptGranted;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.ContestEvent.RematchCalled;
import dev.typeathon.events.contests.ContestEvent.Renamed;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.contests.ContestEvent.Staged;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A contest's terms, players and rounds, without its texts. Both sides read them through it. */
public final class Programme {
    private final Terms terms;
    private final Map<String, List<Integer>> attemptsByPlayer = new LinkedHashMap<>();
    private @Nullable RoundStarted round;
    private @Nullable Instant stoppedAt;
    private @Nullable Instant closedAt;
    private @Nullable Staged stage;
    private @Nullable String host;
    private String name;
    private boolean cancelled;
    private int firstRound = 1;
    private Instant lastUsed = Instant.EPOCH;

    public Programme(Created terms) {
        this((Terms) terms);
    }

    public Programme(Terms terms) {
        this.terms = terms;
        this.name = terms.name();
    }

    public void evolve(ContestEvent event, Instant time) {
        if (event instanceof Joined || event instanceof RematchCalled || event instanceof RoundEnded) {
            lastUsed = time;
        }
        if (event instanceof Joined joined) {
            attemptsByPlayer.put(joined.player(), regularAttempts());
        } else if (event instanceof RematchCalled rematch) {
            firstRound = rematch.round();
            attemptsByPlayer.replaceAll((player, before) -> regularAttempts());
        } else if (event instanceof AttemptGranted grant) {
            var attempts = new ArrayList<>(attemptsOf(grant.player()));
            attempts.add(grant.attempt());
            attemptsByPlayer.put(grant.player(), List.copyOf(attempts));
        } else if (event instanceof RoundStarted started) {
            round = started;
            stoppedAt = null;
        } else if (event instanceof RoundStopped) {
            stoppedAt = time;
        } else if (event instanceof Closed) {
            closedAt = time;
        } else if (event instanceof Cancelled) {
            cancelled = true;
        } else if (event instanceof Renamed renamed) {
            name = renamed.name();
        } else if (event instanceof Staged staged) {
            stage = staged;
        } else if (event instanceof RaceHosted hosted) {
            host = hosted.host();
        }
    }

    /** The terms of a contest of any game. */
    public Terms setup() {
        return terms;
    }

    /** The terms of a typing contest. It fails for any other. */
    public Created terms() {
        return (Created) terms;
    }

    public String name() {
        return name;
    }

    /** Its place in a tournament, if it has one. */
    public Optional<Staged> stage() {
        return Optional.ofNullable(stage);
    }

    /** The player who runs it, if it is a race among friends. */
    public Optional<String> host() {
        return Optional.ofNullable(host);
    }

    public boolean cancelled() {
        return cancelled;
    }

    /** 1, or the round with which the latest rematch begins. Attempts before it no longer count. */
    public int firstRound() {
        return firstRound;
    }

    /** When someone last joined, a round ended or a rematch was called. */
    public Instant lastUsed() {
        return lastUsed;
    }

    public boolean has(String player) {
        return attemptsByPlayer.containsKey(player);
    }

    public Set<String> players() {
        return Collections.unmodifiableSet(attemptsByPlayer.keySet());
    }

    /** The numbers of a player's attempts, used or not, in order. In a live race they are those of its rounds. */
    public List<Integer> attemptsOf(String player) {
        return attemptsByPlayer.getOrDefault(player, List.of());
    }

    /** The highest attempt that any of these players has. */
    public int lastAttemptOf(Collection<String> players) {
        return players.stream()
                .flatMap(player -> attemptsOf(player).stream())
                .reduce(firstRound + terms.attempts() - 1, Math::max);
    }

    /** The number of the latest round, or 0. */
    public int roundsStarted() {
        return round == null ? 0 : round.round();
    }

    public Optional<RoundStarted> latestRound() {
        return Optional.ofNullable(round);
    }

    /** When an organiser stopped the latest round. */
    public Optional<Instant> stoppedAt() {
        return Optional.ofNullable(stoppedAt);
    }

    /** The latest round, unless it was stopped or its deadline has passed. */
    public Optional<RoundStarted> roundAt(Instant now) {
        return Optional.ofNullable(round)
                .filter(latest -> stoppedAt == null && closedAt == null && now.isBefore(latest.deadline()));
    }

    /** When an organiser closed it. */
    public Optional<Instant> closedAt() {
        return Optional.ofNullable(closedAt);
    }

    /** Whether it is too late to join it, to begin an attempt or to grant one. */
    public boolean shutAt(Instant now) {
        Window window = terms.window();
        return closedAt != null || (window != null && !now.isBefore(window.closes()));
    }

    private List<Integer> regularAttempts() {
        return IntStream.range(firstRound, firstRound + terms.attempts())
                .boxed()
                .toList();
    }
}
