package dev.typeathon.query.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.LateResultDecided;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.contests.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A contest at one moment, as it has recorded itself. It is valid only inside the query that it was given to. */
public final class ContestState {
    private final LiveContest contest;
    private final Programme programme;
    private final Results results;
    private final Instant now;
    private final List<Entrant> entrants;

    ContestState(LiveContest contest, Instant now) {
        this.contest = contest;
        this.programme = contest.programme();
        this.results = contest.results();
        this.now = now;
        this.entrants = contest.entrants();
    }

    public String id() {
        return contest.id();
    }

    /** The terms of a contest of any game. */
    public Terms setup() {
        return programme.setup();
    }

    /** The terms of a typing contest. It fails for any other. */
    public Created terms() {
        return programme.terms();
    }

    public String name() {
        return programme.name();
    }

    /** Its place in a tournament, if it has one. */
    public Optional<Staged> stage() {
        return programme.stage();
    }

    /** The id of the player who runs it, if it is a race among friends. */
    public Optional<String> host() {
        return programme.host();
    }

    /** The id of whoever set it up, unless it is a race among friends or a tournament's stage. */
    public Optional<String> holder() {
        return host().isPresent() || stage().isPresent() ? Optional.empty() : Optional.of(setup().author());
    }

    /** Only a race among friends has one. */
    public Optional<Room> room() {
        return contest.room();
    }

    public boolean cancelled() {
        return programme.cancelled();
    }

    /** Empty unless it is a quiz. */
    public Optional<LiveQuiz> quiz() {
        return contest.quiz();
    }

    /** Changes whenever the standings may have. */
    public long revision() {
        return contest.revision();
    }

    public Phase phase() {
        if (results.decision().isPresent()) {
            return Phase.FINISHED;
        }
        Window window = setup().window();
        if (window == null) {
            return clock().map(millis -> millis < 0 ? Phase.COUNTDOWN : Phase.RACING)
                    .orElseGet(() -> round() < rounds() && !shut() ? Phase.LOBBY : Phase.REVIEW);
        }
        if (results.endOf(Results.WINDOW).isPresent()) {
            return Phase.REVIEW;
        }
        if (now.isBefore(window.closes())) {
            return now.isBefore(window.opens()) ? Phase.SCHEDULED : Phase.OPEN;
        }
        return Phase.FINISHING;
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
        return Math.max(round(), contest.attendance().lastAttempt());
    }

    /** The milliseconds since the signal of the round in play; negative before it. A bomb round lasts until every score is in. */
    public Optional<Long> clock() {
        return programme
                .latestRound()
                .filter(round -> results.endOf(round.round()).isEmpty() || results.awaitsScores())
                .map(round -> Duration.between(round.signal(), now).toMillis());
    }

    /** When the latest round or the window ended, if it has. */
    public Optional<Instant> endedAt() {
        return results.endOf(setup().window() == null ? round() : Results.WINDOW)
                .map(RoundEnded::at);
    }

    /** In the order in which they joined. */
    public List<String> names() {
        return contest.attendance().names();
    }

    public long pendingReviews() {
        return results.attempts(Ruling.PENDING)
                .map(AttemptId::player)
                .filter(results::competes)
                .count();
    }

    public List<String> runningGames() {
        return entrants.stream()
                .flatMap(Entrant::attempts)
                .filter(Attempt::running)
                .map(Attempt::game)
                .toList();
    }

    /** The names of those whose last keys the round in play, or the window, has not had yet. */
    public List<String> missing() {
        return contest.attendance().missing();
    }

    /** Those on which no organiser has decided yet. */
    public List<LateResult> lateResults() {
        return new Scoreboard(contest).lateResults(now);
    }

    /** The placed in their recorded order, and then the others by name. */
    public List<Standing> standings() {
        Phase phase = phase();
        return quiz().map(LiveQuiz::standings)
                .orElseGet(() -> new Scoreboard(contest)
                        .standings(entrant -> unused(entrant, phase).size()));
    }

    /** The lanes of an attempt's number, the leader first. */
    public Race race(int round, boolean forReplay) {
        Integer seconds = terms().settings().seconds();
        var race = new Race(
                round,
                seconds,
                seconds == null ? Integer.valueOf(contest.textLength(round)) : null,
                LaneOrder.lanes(entrants, results, round, forReplay));
        return room().map(room -> room.withGhosts(race, clock(), forReplay)).orElse(race);
    }

    /** The cities of a round of a bomb contest, the leader first. */
    public List<City> cities(int round, boolean forReplay) {
        return CityOrder.cities(entrants, results, round, forReplay);
    }

    /** Empty for someone who has not joined, or was removed. */
    public Optional<Turn> turnOf(String player) {
        return contest.entrant(player)
                .filter(entrant -> !results.isRemoved(player))
                .map(entrant -> {
                    Phase phase = phase();
                    boolean live = setup().window() == null;
                    List<Integer> unused = unused(entrant, phase);
                    Optional<Integer> due = unused.stream()
                            .findFirst()
                            .filter(number -> live ? number == round() : phase == Phase.OPEN);
                    // Between rounds, a page that comes back still gets to send the keys of a game that was cut off.
                    Optional<String> game = (live && phase.inRound()
                                    ? entrant.attempt(round()).stream()
                                    : entrant.attempts())
                            .filter(Attempt::running)
                            .map(Attempt::game)
                            .findFirst();
                    return new Turn(game.orElse(null), game.isEmpty() ? due.orElse(null) : null, unused.size());
                });
    }

    /** What has become of the last attempt that a player began. */
    public Optional<LastAttempt> lastAttemptOf(String player) {
        return contest.entrant(player)
                .flatMap(entrant -> entrant.begun()
                        .reduce((earlier, later) -> later)
                        .map(id -> new LastAttempt(
                                Outcome.of(id, results),
                                entrant.attempt(id.attempt())
                                        .flatMap(Attempt::finishedAt)
                                        .isPresent(),
                                results.lateDecision(id)
                                        .filter(late -> !late.counts())
                                        .map(LateResultDecided::reason)
                                        .orElse(null))));
    }

    /** A round that a player missed is gone. */
    private List<Integer> unused(Entrant entrant, Phase phase) {
        int earliest = phase.inRound() && programme.roundAt(now).isPresent() ? round() : round() + 1;
        return programme.attemptsOf(entrant.id()).stream()
                .filter(number ->
                        !shut() && number >= earliest && entrant.attempt(number).isEmpty())
                .toList();
    }
}
