package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.contests.ContestCommand.DecideLateResult;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptGranted;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.LateResultDecided;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.events.contests.ContestEvent.Renamed;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.contests.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What players and organisers may do in one contest. Deciding changes nothing; only {@link #evolve} does. */
final class ContestRules {
    static final int MOST_PLAYERS = 1_000;
    static final int MOST_TEXTS = 30;

    /** Long enough for every page to hear of the round and begin its attempt before the text is due. */
    private static final Duration COUNTDOWN = Duration.ofSeconds(5);

    private static final Duration YEAR = Duration.ofDays(366);

    private final String id;
    private final Programme programme;
    private final Results results = new Results();
    private final Optional<Material> material;

    ContestRules(Terms terms) {
        id = ContestIds.ofCode(terms.code());
        programme = new Programme(terms);
        material = Material.of(terms);
    }

    static List<ContestEvent> create(Create command, Draw draw, Instant now) {
        ContestPlan plan = command.plan();
        if (plan.window() != null) {
            mustBeAtHand(plan.window(), now);
        }
        Exercise first = draw.first(plan.text());
        var terms = new Created(
                command.code(),
                plan.name(),
                first.mode(),
                first.settings(),
                plan.attempts(),
                plan.window(),
                plan.nicknames(),
                command.author());
        var drawn = new ArrayList<>(List.of(new TextDrawn(1, first.text(), first.source())));
        while (drawn.size() < plan.attempts()) {
            drawn.add(draw.next(terms, drawn));
        }
        return Stream.<ContestEvent>concat(Stream.of(terms), drawn.stream()).toList();
    }

    String id() {
        return id;
    }

    Programme programme() {
        return programme;
    }

    Results results() {
        return results;
    }

    /** None unless it is a typing contest. */
    List<TextDrawn> texts() {
        return material.orElse(null) instanceof DrawnTexts texts ? texts.all() : List.of();
    }

    List<ContestEvent> join(String player, Instant now) {
        mustNotBeRemoved(player);
        if (programme.has(player)) {
            return List.of();
        }
        StageRules.mustBeOpenToAll(programme);
        mustNotBeShut(now);
        if (programme.host().isPresent() && competitors().size() >= RaceRules.MOST_PLAYERS) {
            throw Refusal.conflict("This race is full: it takes %d players.".formatted(RaceRules.MOST_PLAYERS));
        }
        if (competitors().size() >= MOST_PLAYERS) {
            throw Refusal.conflict("This contest is full: it takes 1,000 players.");
        }
        return List.of(new Joined(player));
    }

    List<ContestEvent> joinByNickname(String player, Instant now) {
        StageRules.mustBeOpenToAll(programme);
        if (!programme.setup().nicknames()) {
            throw noNicknames();
        }
        return join(player, now);
    }

    static Refusal noNicknames() {
        return Refusal.forbidden("This contest cannot be joined with a nickname.");
    }

    /** In a live race the attempt is a round that is still to come, which only those with a grant take part in. */
    List<ContestEvent> grant(String player, String author, Draw draw, Instant now) {
        mustNotBeShut(now);
        if (!programme.has(player) || results.isRemoved(player)) {
            throw notIn();
        }
        int attempt = Math.max(programme.lastAttemptOf(List.of(player)), programme.roundsStarted()) + 1;
        if (attempt > MOST_TEXTS) {
            throw Refusal.conflict("A contest has at most %d attempts, granted ones included.".formatted(MOST_TEXTS));
        }
        var granted = new AttemptGranted(player, attempt, author);
        return attempt <= material().count()
                ? List.of(granted)
                : List.of(material().drawNext(draw), granted);
    }

    List<ContestEvent> startRound(int asked, String author, Instant now) {
        if (programme.setup().window() != null) {
            throw Refusal.conflict("This contest has a window of time, and no live start.");
        }
        mustNotBeShut(now);
        int round = programme.roundsStarted() + 1;
        if (asked != round && asked != ContestCommand.WHICHEVER) {
            throw Refusal.conflict("The next round is round %d.".formatted(round));
        }
        if (round > 1 && (results.endOf(round - 1).isEmpty() || results.awaitsScores())) {
            throw Refusal.conflict("Round %d is still being run.".formatted(round - 1));
        }
        if (competitors().isEmpty()) {
            throw Refusal.conflict("Nobody has joined yet.");
        }
        if (!hasRoundToRun()) {
            throw Refusal.conflict("Every round has been run. %s to run another."
                    .formatted(programme.host().isPresent() ? "Call a rematch" : "Grant an attempt"));
        }
        Instant signal = now.plus(COUNTDOWN);
        return List.of(new RoundStarted(
                round, signal, signal.plus(material().timeFor(round)).plus(RoundEnd.WAIT_FOR_LAST_KEYS), author));
    }

    List<ContestEvent> stopRound(int asked, String author) {
        int round = asked == ContestCommand.WHICHEVER ? programme.roundsStarted() : asked;
        if (round < 1 || round > programme.roundsStarted()) {
            throw Refusal.conflict("There is no such round to end: it has not been started.");
        }
        boolean over = results.endOf(round).isPresent()
                || programme.stoppedAt().or(programme::closedAt).isPresent();
        return over ? List.of() : List.of(new RoundStopped(round, author));
    }

    List<ContestEvent> remove(String player, String author) {
        if (!programme.has(player)) {
            throw notIn();
        }
        if (player.equals(author) && programme.host().filter(player::equals).isPresent()) {
            throw Refusal.conflict("A host cannot leave their own race. Close it instead.");
        }
        return results.isRemoved(player) ? List.of() : List.of(new PlayerRemoved(player, author));
    }

    /** An organiser who has left a late result out can still let it count. One that counts can only be voided. */
    List<ContestEvent> decideLate(AttemptId attempt, DecideLateResult decision) {
        if (results.lateDecision(attempt)
                .filter(before -> before.counts() == decision.counts())
                .isPresent()) {
            return List.of();
        }
        if (!results.is(attempt, Ruling.LATE)) {
            throw Refusal.conflict("This game has no late result to decide on.");
        }
        return List.of(new LateResultDecided(
                attempt.player(), attempt.attempt(), decision.counts(), decision.author(), decision.reason()));
    }

    AttemptId attemptPlayedIn(String game) {
        return programme.players().stream()
                .flatMap(this::attemptsOf)
                .filter(attempt -> gameOf(attempt).equals(game))
                .findFirst()
                .orElseThrow(() -> Refusal.unknown("This game is not part of the contest."));
    }

    String gameOf(AttemptId attempt) {
        return attempt.gameIn(id, programme.setup().game());
    }

    Stream<AttemptId> attemptsOf(String player) {
        return programme.attemptsOf(player).stream().map(number -> new AttemptId(player, number));
    }

    /** The round whose end is the end of this attempt. */
    int roundOf(AttemptId attempt) {
        return programme.setup().window() == null ? attempt.attempt() : Results.WINDOW;
    }

    /** The latest round that has begun, or the window. None in a race's first lobby. */
    Optional<Integer> currentRound() {
        return programme.setup().window() == null
                ? programme.latestRound().map(RoundStarted::round)
                : Optional.of(Results.WINDOW);
    }

    boolean hasRoundToRun() {
        return programme.setup().window() == null
                && programme.closedAt().isEmpty()
                && programme.roundsStarted() < programme.lastAttemptOf(competitors());
    }

    List<ContestEvent> close(String author) {
        return programme.closedAt().isPresent() ? List.of() : List.of(new Closed(author));
    }

    /** It is closed too, which ends its round and cuts its games off. */
    List<ContestEvent> cancel(String author, Instant now) {
        if (programme.cancelled()) {
            return List.of();
        }
        if (programme.shutAt(now) && results.decision().isPresent()) {
            throw Refusal.conflict("This contest has closed, and its result stands.");
        }
        return Stream.concat(Stream.of(new Cancelled(author)), close(author).stream())
                .toList();
    }

    List<ContestEvent> rename(String name, String author) {
        return name.equals(programme.name()) ? List.of() : List.of(new Renamed(name, author));
    }

    void evolve(ContestEvent event, Instant time) {
        programme.evolve(event, time);
        results.evolve(event);
        material.ifPresent(drawn -> drawn.evolve(event));
    }

    private static void mustBeAtHand(Window window, Instant now) {
        if (!window.closes().isAfter(now)) {
            throw new Refusal("This window has closed already. Choose a time that is still to come.");
        }
        if (window.opens().isBefore(now.minus(YEAR)) || window.closes().isAfter(now.plus(YEAR))) {
            throw new Refusal("A window opens and closes within a year of today.");
        }
    }

    Material material() {
        return material.orElseThrow(() -> Refusal.conflict("A quiz has no attempts: everyone plays it together."));
    }

    List<String> competitors() {
        return programme.players().stream().filter(results::competes).toList();
    }

    private static Refusal notIn() {
        return Refusal.unknown("This player is not in the contest.");
    }

    void mustNotBeRemoved(String player) {
        if (results.isRemoved(player)) {
            throw Refusal.forbidden(
                    programme.host().isPresent()
                            ? "The host has removed you from this race."
                            : "A teacher or an organiser has removed you from this contest.");
        }
    }

    void mustNotBeShut(Instant now) {
        if (programme.shutAt(now)) {
            throw Refusal.conflict(programme.cancelled() ? "This contest was cancelled." : "This contest has closed.");
        }
    }
}
