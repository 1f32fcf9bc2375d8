package dev.typeathon.command.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.KeysAwaited;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/** When a round, or a window of time, ends. */
final class RoundEnd {
    /** How long a race waits after its time limit, and any round after an outage. */
    static final Duration WAIT_FOR_LAST_KEYS = Duration.ofSeconds(15);

    /** How long after its window an attempt that began in it may be finished. */
    private static final Duration GRACE = Duration.ofMinutes(2);

    private final ContestRules contest;
    private final Programme programme;
    private final Results results;
    private final int round;

    RoundEnd(ContestRules contest, int round) {
        this.contest = contest;
        this.programme = contest.programme();
        this.results = contest.results();
        this.round = round;
    }

    /** Whether a result that was stored then, and is judged only now, is in time. */
    boolean isInTime(Instant stored) {
        if (results.endOf(round).isPresent() || moment().filter(stored::isAfter).isPresent()) {
            return false;
        }
        // Release 0.1.0 recorded no wait. It took results until the close, or until two minutes after a window.
        boolean byTheClock =
                round == Results.WINDOW && results.awaitedUntil(round).isEmpty();
        return programme.closedAt().filter(stored::isAfter).isEmpty() && !(byTheClock && stored.isAfter(deadline()));
    }

    /** When it ended. An organiser's stop or close ends it at once, however long it takes to record what follows. */
    Optional<Instant> moment() {
        return results.endOf(round)
                .map(RoundEnded::at)
                .or(() ->
                        results.awaitedUntil(round).flatMap(wait -> stoppedAt().or(programme::closedAt)));
    }

    /** Why it is over by now, going by the attempts as they have been judged. */
    Optional<EndReason> reasonAt(Instant now) {
        if (stoppedAt().isPresent()) {
            return Optional.of(EndReason.ROUND_STOPPED);
        }
        if (programme.closedAt().isPresent()) {
            return Optional.of(EndReason.CONTEST_CLOSED);
        }
        if (!now.isBefore(earliest()) && !keysAreMissing() && (round == Results.WINDOW || hasRacers())) {
            return Optional.of(EndReason.ALL_FINISHED);
        }
        return now.isBefore(deadline()) ? Optional.empty() : Optional.of(EndReason.DEADLINE);
    }

    /** The wait to record for a round that goes on, if it has none yet. */
    Optional<KeysAwaited> firstWait() {
        return results.awaitedUntil(round).isPresent()
                ? Optional.empty()
                : Optional.of(new KeysAwaited(round, deadline()));
    }

    /** A longer wait, if pages have not had their time to send keys since the last outage. */
    Optional<KeysAwaited> waitAfterOutage(Instant upSince, Instant now) {
        Instant until = upSince.plus(WAIT_FOR_LAST_KEYS);
        return results.awaitedUntil(round).isPresent() && keysAreMissing() && until.isAfter(now)
                ? Optional.of(new KeysAwaited(round, until))
                : Optional.empty();
    }

    /** When time alone may next end it. */
    Instant nextDeadline(Instant now) {
        return now.isBefore(earliest()) ? earliest() : deadline();
    }

    /** A race cannot end before its signal, nor a window before it closes. */
    private Instant earliest() {
        Window window = programme.setup().window();
        return window == null ? ofLatestRound(RoundStarted::signal) : window.closes();
    }

    private Instant deadline() {
        Window window = programme.setup().window();
        return results.awaitedUntil(round)
                .orElseGet(() -> window == null
                        ? ofLatestRound(RoundStarted::deadline)
                        : window.closes().plus(GRACE));
    }

    /** The times of an earlier round have all passed. */
    private Instant ofLatestRound(Function<RoundStarted, Instant> time) {
        return programme
                .latestRound()
                .filter(latest -> latest.round() == round)
                .map(time)
                .orElse(Instant.MIN);
    }

    private Optional<Instant> stoppedAt() {
        return programme.stoppedAt().filter(at -> round == programme.roundsStarted());
    }

    private boolean keysAreMissing() {
        return results.attempts(Ruling.RUNNING)
                .anyMatch(attempt -> contest.roundOf(attempt) == round && results.competes(attempt.player()));
    }

    private boolean hasRacers() {
        return programme.players().stream()
                .anyMatch(player -> results.competes(player)
                        && results.judgement(new AttemptId(player, round)).isPresent());
    }
}
