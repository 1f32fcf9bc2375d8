package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptGranted;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** One contest. Deciding changes nothing; only {@link #evolve} does. */
final class ContestRules {
    static final int MOST_PLAYERS = 1_000;
    static final int MOST_TEXTS = 30;

    /** Long enough for every page to hear of the round and begin its attempt before the text is due. */
    private static final Duration COUNTDOWN = Duration.ofSeconds(5);

    private static final Duration WAIT_FOR_LAST_KEYS = Duration.ofSeconds(15);
    private static final Duration YEAR = Duration.ofDays(366);

    private final String id;
    private final Programme programme;
    private final List<TextDrawn> texts = new ArrayList<>();

    ContestRules(Created terms) {
        id = ContestIds.ofCode(terms.code());
        programme = new Programme(terms);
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

    List<ContestEvent> join(String player, Instant now) {
        if (programme.has(player)) {
            return List.of();
        }
        mustNotBeShut(now);
        if (programme.players().size() >= MOST_PLAYERS) {
            throw Refusal.conflict("This contest is full: it takes 1,000 players.");
        }
        return List.of(new Joined(player));
    }

    StartTyping admit(String player, int attempt, Instant now) {
        mustNotBeShut(now);
        if (!programme.attemptsOf(player).contains(attempt)) {
            throw Refusal.forbidden(programme.has(player) ? "You have no attempt left." : "Join this contest first.");
        }
        Created terms = programme.terms();
        Window window = terms.window();
        if (window != null && now.isBefore(window.opens())) {
            throw Refusal.conflict("This contest has not opened yet.");
        }
        Instant signal = window == null ? roundInPlay(attempt, now).signal() : null;
        TextDrawn text = texts.get(attempt - 1);
        Exercise exercise = Exercise.of(terms.mode(), terms.settings(), text.text(), text.source());
        return new StartTyping(ContestIds.game(id, player, attempt), player, exercise, id, signal);
    }

    /** In a live race the attempt is a round that is still to come, which only those with a grant take part in. */
    List<ContestEvent> grant(String player, String author, Draw draw, Instant now) {
        mustNotBeShut(now);
        if (!programme.has(player)) {
            throw Refusal.unknown("This player has not joined the contest.");
        }
        int attempt = Math.max(programme.lastAttemptOf(List.of(player)), programme.roundsStarted()) + 1;
        if (attempt > MOST_TEXTS) {
            throw Refusal.conflict("A contest has at most %d attempts, granted ones included.".formatted(MOST_TEXTS));
        }
        var granted = new AttemptGranted(player, attempt, author);
        return attempt <= texts.size() ? List.of(granted) : List.of(draw.next(programme.terms(), texts), granted);
    }

    List<ContestEvent> startRound(int round, String author, Instant now) {
        if (programme.terms().window() != null) {
            throw Refusal.conflict("This contest has a window of time, and no live start.");
        }
        mustNotBeShut(now);
        if (round != programme.roundsStarted() + 1) {
            throw Refusal.conflict("The next round is round %d.".formatted(programme.roundsStarted() + 1));
        }
        if (programme.players().isEmpty()) {
            throw Refusal.conflict("Nobody has joined yet.");
        }
        if (round > texts.size()) {
            throw Refusal.conflict("Every round has been run. Grant an attempt to run another.");
        }
        Instant signal = now.plus(COUNTDOWN);
        return List.of(
                new RoundStarted(round, signal, signal.plus(timeFor(round)).plus(WAIT_FOR_LAST_KEYS), author));
    }

    List<ContestEvent> stopRound(int round, String author, Instant now) {
        return List.of(new RoundStopped(roundInPlay(round, now).round(), author));
    }

    List<ContestEvent> close(String author) {
        return programme.closedAt().isPresent() ? List.of() : List.of(new Closed(author));
    }

    void evolve(ContestEvent event, Instant time) {
        programme.evolve(event, time);
        if (event instanceof TextDrawn text) {
            texts.add(text);
        }
    }

    private static void mustBeAtHand(Window window, Instant now) {
        if (!window.closes().isAfter(now)) {
            throw new Refusal("This window has closed already. Choose a time that is still to come.");
        }
        if (window.opens().isBefore(now.minus(YEAR)) || window.closes().isAfter(now.plus(YEAR))) {
            throw new Refusal("A window opens and closes within a year of today.");
        }
    }

    /** A text without a clock gets a second for each character, which is 12 WPM. */
    private Duration timeFor(int round) {
        return Duration.ofSeconds(Objects.requireNonNullElse(
                programme.terms().settings().seconds(),
                texts.get(round - 1).text().length()));
    }

    private RoundStarted roundInPlay(int round, Instant now) {
        return programme
                .roundAt(now)
                .filter(latest -> latest.round() == round)
                .orElseThrow(() -> Refusal.conflict("Round %d is not being run now.".formatted(round)));
    }

    private void mustNotBeShut(Instant now) {
        if (programme.shutAt(now)) {
            throw Refusal.conflict("This contest has closed.");
        }
    }
}
