package dev.typeathon.query.contests;

import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A contest at one moment. It is valid only inside the query that it was given to. */
public final class ContestState {
    /** How long after its window an attempt that began in it may be finished. */
    private static final Duration GRACE = Duration.ofMinutes(2);

    private final Field field;
    private final Programme programme;
    private final Instant now;
    private final List<Entrant> entrants;
    private final Instant cutOff;

    ContestState(Field field, Instant now) {
        this.field = field;
        this.programme = field.programme();
        this.now = now;
        this.entrants = field.entrants();
        Window window = programme.terms().window();
        Instant planned = window == null ? Instant.MAX : window.closes().plus(GRACE);
        this.cutOff = programme.closedAt().filter(planned::isAfter).orElse(planned);
    }

    public String id() {
        return field.id();
    }

    public Created terms() {
        return programme.terms();
    }

    /** Changes whenever the standings may have. */
    public long revision() {
        return field.revision();
    }

    public Phase phase() {
        Phase underWay = programme.closedAt().isPresent() ? null : phaseUnderWay();
        if (underWay != null) {
            return underWay;
        }
        return pendingReviews() > 0 ? Phase.REVIEW : Phase.FINISHED;
    }

    /** Whether it is too late to join it or to grant an attempt. A live race that is over stays open to a grant. */
    public boolean shut() {
        return programme.shutAt(now);
    }

    /** The number of the latest live round, or 0. */
    public int round() {
        return programme.roundsStarted();
    }

    /** How many attempts or rounds there are, granted ones included. */
    public int rounds() {
        return Math.max(
                round(),
                programme.lastAttemptOf(entrants.stream().map(Entrant::id).toList()));
    }

    /** The milliseconds since the signal of the round in play; negative before it. */
    public Optional<Long> clock() {
        return programme
                .roundAt(now)
                .map(round -> Duration.between(round.signal(), now).toMillis());
    }

    /** In the order in which they joined. */
    public List<String> names() {
        return entrants.stream().map(Entrant::name).toList();
    }

    public long pendingReviews() {
        return attempts()
                .filter(attempt -> attempt.outcome(cutOff) == Outcome.PENDING)
                .count();
    }

    public List<String> runningGames() {
        return attempts().filter(Attempt::running).map(Attempt::game).toList();
    }

    public List<Standing> standings() {
        Phase phase = phase();
        return Standing.ranked(entrants.stream()
                .map(entrant -> entrant.standing(unused(entrant, phase).size(), cutOff)));
    }

    /** The lanes of an attempt's number, the leader first. */
    public Race race(int round, boolean forReplay) {
        List<Lane> lanes = entrants.stream()
                .flatMap(entrant ->
                        entrant.attempt(round).map(attempt -> attempt.lane(entrant.name(), cutOff, forReplay)).stream())
                .filter(lane -> lane.outcome() != Outcome.VOIDED && lane.outcome() != Outcome.LATE)
                .sorted(Lane.LEADER_FIRST)
                .toList();
        Integer seconds = terms().settings().seconds();
        return new Race(round, seconds, seconds == null ? Integer.valueOf(field.textLength(round)) : null, lanes);
    }

    /** Empty for someone who has not joined. */
    public Optional<Turn> turnOf(String player) {
        return field.entrant(player).map(entrant -> {
            Phase phase = phase();
            boolean live = terms().window() == null;
            Optional<String> game = (live ? entrant.attempt(round()).stream() : entrant.attempts())
                    .filter(attempt -> attempt.running() && now.isBefore(cutOff))
                    .map(Attempt::game)
                    .findFirst();
            List<Integer> unused = unused(entrant, phase);
            Optional<Integer> next = unused.stream()
                    .findFirst()
                    .filter(number -> game.isEmpty() && (live ? number == round() : phase == Phase.OPEN));
            return new Turn(game.orElse(null), next.orElse(null), unused.size());
        });
    }

    /** A round that a player missed is gone. */
    private List<Integer> unused(Entrant entrant, Phase phase) {
        int earliest = phase.inRound() ? round() : round() + 1;
        return programme.attemptsOf(entrant.id()).stream()
                .filter(number ->
                        !shut() && number >= earliest && entrant.attempt(number).isEmpty())
                .toList();
    }

    private @Nullable Phase phaseUnderWay() {
        Window window = terms().window();
        if (window == null) {
            return phaseOfRace();
        }
        if (now.isBefore(window.closes())) {
            return now.isBefore(window.opens()) ? Phase.SCHEDULED : Phase.OPEN;
        }
        return now.isBefore(cutOff) && attempts().anyMatch(Attempt::running) ? Phase.FINISHING : null;
    }

    private @Nullable Phase phaseOfRace() {
        Optional<Long> clock = clock();
        if (clock.isPresent() && clock.get() < 0) {
            return Phase.COUNTDOWN;
        }
        if (clock.isPresent() && !everyoneIsHome()) {
            return Phase.RACING;
        }
        return round() < rounds() ? Phase.LOBBY : null;
    }

    private boolean everyoneIsHome() {
        List<Attempt> racers = entrants.stream()
                .flatMap(entrant -> entrant.attempt(round()).stream())
                .toList();
        return !racers.isEmpty() && racers.stream().noneMatch(Attempt::running);
    }

    private Stream<Attempt> attempts() {
        return entrants.stream().flatMap(Entrant::attempts);
    }
}
