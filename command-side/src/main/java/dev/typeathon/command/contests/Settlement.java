package dev.typeathon.command.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptCutOff;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.KeysAwaited;
import dev.typeathon.events.contests.ContestEvent.PlayerReadmitted;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.contests.ContestEvent.Reopened;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Brings a contest's record up to one moment. It holds the evidence against what is recorded and records only the
 * difference, so it can be done any number of times. Each step sees the events of the steps before.
 */
final class Settlement {
    private final ContestRules contest;
    private final @Nullable QuizRules quiz;
    private final Programme programme;
    private final Results results;
    private final Scoring<?> scoring;
    private final Evidence evidence;
    private final Instant now;
    private final Consumer<ContestEvent> record;

    /**
     * @param quiz only in a quiz, which has no games to weigh
     * @param record stores an event, and evolves the contest by it
     */
    Settlement(
            ContestRules contest,
            @Nullable QuizRules quiz,
            Evidence evidence,
            Instant now,
            Consumer<ContestEvent> record) {
        this.contest = contest;
        this.quiz = quiz;
        this.programme = contest.programme();
        this.results = contest.results();
        this.scoring = Scoring.of(contest, evidence);
        this.evidence = evidence;
        this.now = now;
        this.record = record;
    }

    Optional<Instant> settleEveryone() {
        return settle(programme.players());
    }

    /**
     * @param players those of whom there may be news
     * @return when time alone may next change something
     */
    Optional<Instant> settle(Set<String> players) {
        if (quiz != null) {
            players.stream().filter(programme::has).forEach(this::followAccount);
            return quiz.settle(now, evidence::upSince);
        }
        players.stream().filter(programme::has).forEach(this::judge);
        List<Integer> open = openRounds();
        if (open.stream()
                .anyMatch(round -> new RoundEnd(contest, round).reasonAt(now).isPresent())) {
            // No round ends on old news: whatever is stored by now is in time.
            programme.players().stream()
                    .filter(player -> !players.contains(player))
                    .forEach(this::judge);
        }
        open.forEach(this::endIfOver);
        cutOffMissingAttempts();
        var race = new RaceRules(contest);
        race.closeIfIdle(now).filter(close -> openRounds().isEmpty()).ifPresent(record);
        decide();
        return openRounds().stream()
                .findFirst()
                .map(round -> new RoundEnd(contest, round).nextDeadline(now))
                .or(race::idleAt);
    }

    private void followAccount(String player) {
        boolean out = evidence.isSuspendedOrErased(player);
        if (out != results.isWithdrawn(player)) {
            record.accept(out ? new PlayerWithdrawn(player) : new PlayerReadmitted(player));
        }
    }

    private void judge(String player) {
        followAccount(player);
        int current = contest.currentRound().orElse(-1);
        contest.attemptsOf(player)
                .filter(attempt -> contest.roundOf(attempt) <= current)
                .forEach(attempt -> evidence.of(contest.gameOf(attempt))
                        .flatMap(game -> scoring.judge(attempt, game))
                        .ifPresent(record));
        scoring.place(player).ifPresent(record);
    }

    /** At most one, except in a contest that release 0.1.0 stored. */
    private List<Integer> openRounds() {
        return contest.currentRound().stream()
                .flatMap(current ->
                        IntStream.rangeClosed(Math.min(current, 1), current).boxed())
                .filter(round -> results.endOf(round).isEmpty())
                .toList();
    }

    private void endIfOver(int round) {
        var end = new RoundEnd(contest, round);
        Optional<EndReason> reason = end.reasonAt(now);
        if (reason.isEmpty()) {
            end.firstWait().ifPresent(record);
            return;
        }
        Optional<KeysAwaited> longer =
                reason.get() == EndReason.DEADLINE ? end.waitAfterOutage(evidence.upSince(), now) : Optional.empty();
        record.accept(
                longer.isPresent()
                        ? longer.get()
                        : new RoundEnded(round, end.moment().orElse(now), reason.get()));
    }

    private void cutOffMissingAttempts() {
        for (AttemptId attempt : results.attempts(Ruling.RUNNING).toList()) {
            results.endOf(contest.roundOf(attempt))
                    .filter(end -> !results.wasCutOff(attempt))
                    .ifPresent(end -> record.accept(
                            new AttemptCutOff(attempt.player(), attempt.attempt(), end.at(), end.reason())));
        }
    }

    /** The first decision waits for every score and every review. After it, a review can only revise it. */
    private void decide() {
        Optional<Decided> before = results.decision();
        if (contest.hasRoundToRun() || !openRounds().isEmpty()) {
            before.ifPresent(decided -> record.accept(new Reopened(programme.roundsStarted() + 1)));
            return;
        }
        if (programme.cancelled()) {
            if (before.filter(decided -> decided.places().isEmpty()).isEmpty()) {
                record.accept(new Decided(List.of()));
            }
            return;
        }
        boolean due = before.map(decided -> !decided.places().equals(results.places()))
                .orElseGet(() -> !results.awaitsScores()
                        && results.attempts(Ruling.PENDING)
                                .map(AttemptId::player)
                                .noneMatch(results::competes));
        if (due) {
            record.accept(new Decided(List.copyOf(results.places())));
        }
    }
}
