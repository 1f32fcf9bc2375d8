package dev.typeathon.events.contests;

import dev.typeathon.events.contests.ContestEvent.AttemptCutOff;
import dev.typeathon.events.contests.ContestEvent.BombAttemptJudged;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.KeysAwaited;
import dev.typeathon.events.contests.ContestEvent.LateResultDecided;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.PlayerReadmitted;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.events.contests.ContestEvent.PlayerUnplaced;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.contests.ContestEvent.RematchCalled;
import dev.typeathon.events.contests.ContestEvent.Reopened;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a contest has decided so far. It adds up events and holds no rule. Both sides read them through it. */
public final class Results {
    /** The round's number that stands for a window of time, whose attempts all end together. */
    public static final int WINDOW = 0;

    private final Map<Integer, Instant> awaited = new HashMap<>();
    private final Map<Integer, RoundEnded> ends = new HashMap<>();
    private final Map<AttemptId, Judgement> judgements = new LinkedHashMap<>();
    private final Set<AttemptId> cutOff = new HashSet<>();
    private final Map<AttemptId, LateResultDecided> lateDecisions = new HashMap<>();
    private final Map<Integer, List<AttemptId>> placesByRound = new HashMap<>();
    private final List<AttemptId> places = new ArrayList<>();
    private final Set<String> removed = new HashSet<>();
    private final Set<String> withdrawn = new HashSet<>();
    private @Nullable Decided decision;

    public void evolve(ContestEvent event) {
        if (event instanceof KeysAwaited wait) {
            awaited.put(wait.round(), wait.until());
        } else if (event instanceof RoundEnded end) {
            ends.put(end.round(), end);
        } else if (event instanceof Judgement judged) {
            take(judged);
        } else if (event instanceof AttemptCutOff cut) {
            cutOff.add(new AttemptId(cut.player(), cut.attempt()));
        } else if (event instanceof LateResultDecided late) {
            lateDecisions.put(new AttemptId(late.player(), late.attempt()), late);
        } else if (event instanceof PlayerPlaced placed) {
            unplace(placed.player());
            places.add(placed.place() - 1, new AttemptId(placed.player(), placed.attempt()));
        } else if (event instanceof PlayerUnplaced unplaced) {
            unplace(unplaced.player());
        } else if (event instanceof PlayerRemoved removal) {
            removed.add(removal.player());
        } else if (event instanceof PlayerWithdrawn withdrawal) {
            withdrawn.add(withdrawal.player());
        } else if (event instanceof PlayerReadmitted back) {
            withdrawn.remove(back.player());
        } else if (event instanceof Decided decided) {
            decision = decided;
        } else if (event instanceof RematchCalled) {
            judgements.clear();
            placesByRound.clear();
            places.clear();
            decision = null;
        } else if (event instanceof Reopened) {
            decision = null;
        }
    }

    /** Until when a round's last keys are awaited. None for a round that ended under release 0.1.0. */
    public Optional<Instant> awaitedUntil(int round) {
        return Optional.ofNullable(awaited.get(round));
    }

    public Optional<RoundEnded> endOf(int round) {
        return Optional.ofNullable(ends.get(round));
    }

    public Optional<Judgement> judgement(AttemptId attempt) {
        return Optional.ofNullable(judgements.get(attempt));
    }

    public boolean is(AttemptId attempt, Ruling ruling) {
        return judgement(attempt).filter(judged -> judged.ruling() == ruling).isPresent();
    }

    /** In the order in which they were first judged. */
    public Stream<AttemptId> attempts(Ruling ruling) {
        return judgements.entrySet().stream()
                .filter(entry -> entry.getValue().ruling() == ruling)
                .map(Map.Entry::getKey);
    }

    /** Whether a bomb game has yet to end. Even one that its round has cut off will have a score that counts. */
    public boolean awaitsScores() {
        return attempts(Ruling.RUNNING)
                .anyMatch(
                        attempt -> judgements.get(attempt) instanceof BombAttemptJudged && competes(attempt.player()));
    }

    public boolean wasCutOff(AttemptId attempt) {
        return cutOff.contains(attempt);
    }

    /** An organiser's latest word on a late result. */
    public Optional<LateResultDecided> lateDecision(AttemptId attempt) {
        return Optional.ofNullable(lateDecisions.get(attempt));
    }

    /** Each placed player's best attempt, the leader first. */
    public List<AttemptId> places() {
        return Collections.unmodifiableList(places);
    }

    /** The attempts of one number that count, the best first. */
    public List<AttemptId> placesIn(int round) {
        return Collections.unmodifiableList(placesByRound.getOrDefault(round, List.of()));
    }

    public boolean isRemoved(String player) {
        return removed.contains(player);
    }

    public boolean isWithdrawn(String player) {
        return withdrawn.contains(player);
    }

    public boolean competes(String player) {
        return !isRemoved(player) && !isWithdrawn(player);
    }

    /** The final places, unless more is to be typed or reviewed. */
    public Optional<Decided> decision() {
        return Optional.ofNullable(decision);
    }

    private void take(Judgement judged) {
        var attempt = new AttemptId(judged.player(), judged.attempt());
        judgements.put(attempt, judged);
        List<AttemptId> round = placesByRound.computeIfAbsent(judged.attempt(), number -> new ArrayList<>());
        round.remove(attempt);
        if (judged.place() != null) {
            round.add(judged.place() - 1, attempt);
        }
    }

    private void unplace(String player) {
        places.removeIf(place -> place.player().equals(player));
    }
}
