package dev.typeathon.query.contests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One contest's log, written by hand, and its clock. A player's id is their name. */
final class Hall implements InstantSource, EventLog {
    static final Instant START = Instant.parse("2026-03-02T10:00:00Z");
    static final String ID = ContestIds.ofCode("CDF347");

    private static final TypingSettings SETTINGS = new TypingSettings(30, null, false, null, null);

    final LiveContests contests = new LiveContests(this, this);
    private final List<LoggedEvent> events = new ArrayList<>();
    private Instant now = START;
    private Instant signal;
    int reads;

    Hall(int attempts, Window window, String... players) {
        add(ID, new Created("CDF347", "Cup", TypingMode.TIMED, SETTINGS, attempts, window, false, "operator"));
        contests.read(ID, ContestState::phase);
        for (String player : players) {
            add(player, new Registered(player, player));
            add(ID, new Joined(player));
        }
    }

    static String game(String player, int attempt) {
        return ContestIds.game(ID, player, attempt);
    }

    Hall add(String stream, DomainEvent event) {
        events.add(new LoggedEvent(events.size() + 1, stream, stream(stream).size(), now, event));
        return this;
    }

    Hall pass(long seconds) {
        now = now.plusSeconds(seconds);
        return this;
    }

    Hall startRound(int round) {
        signal = now.plusSeconds(5);
        return add(ID, new RoundStarted(round, signal, signal.plusSeconds(45), "operator"));
    }

    Hall begin(String player, int attempt) {
        return add(
                game(player, attempt),
                new Started(player, TypingMode.TIMED, SETTINGS, "the cat", null, false, null, ID, signal, 1));
    }

    Hall finish(String player, int attempt, double wpm, double accuracy, long millis) {
        var result = new TypingResult(true, millis, wpm, wpm, accuracy, 0, 0, 0, List.of(), List.of());
        return add(game(player, attempt), new Finished(player, "time-up", result, wpm > 0, ""));
    }

    Hall play(String player, int attempt, double wpm, double accuracy) {
        return begin(player, attempt).finish(player, attempt, wpm, accuracy, 30_000);
    }

    /** Asks the tracker that has followed all along, and checks that one on a node that has just started agrees. */
    <R> R ask(Function<ContestState, R> query) {
        R followed = contests.read(ID, query).orElseThrow();
        assertThat(new LiveContests(this, this).read(ID, query)).contains(followed);
        return followed;
    }

    Optional<Turn> turnOf(String player) {
        return ask(state -> state.turnOf(player));
    }

    List<String> ranking() {
        return ask(ContestState::standings).stream()
                .filter(line -> line.rank() != null)
                .map(Standing::name)
                .toList();
    }

    @Override
    public List<LoggedEvent> stream(String id) {
        return events.stream().filter(logged -> logged.stream().equals(id)).toList();
    }

    @Override
    public List<LoggedEvent> after(long position, int limit) {
        return events.stream().skip(position).limit(limit).toList();
    }

    @Override
    public List<LoggedEvent> outcomesBetween(long after, long upTo) {
        throw new UnsupportedOperationException("A tracker never scans the log.");
    }

    @Override
    public long head() {
        reads++;
        return events.size();
    }

    @Override
    public Instant instant() {
        return now;
    }
}
