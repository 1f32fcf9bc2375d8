package dev.typeathon.query.contests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptJudged;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Score;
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
import java.util.function.Function;

/** The log of a race of one round, written by hand, and its clock. A player's id is their name. */
final class Hall implements InstantSource, EventLog {
    static final String ID = ContestIds.ofCode("CDF347");

    private static final Instant SIGNAL = Instant.parse("2026-03-02T10:00:00Z");
    private static final TypingSettings SETTINGS = new TypingSettings(30, null, false, null, null);

    final LiveContests contests = new LiveContests(this, this);
    private final List<LoggedEvent> events = new ArrayList<>();
    private Instant now = SIGNAL;
    int reads;
    Runnable onRead = () -> {};

    Hall(String... players) {
        add(ID, new Created("CDF347", "Cup", TypingMode.TIMED, SETTINGS, 1, null, false, "operator"));
        contests.read(ID, ContestState::phase);
        for (String player : players) {
            add(player, new Registered(player, player));
            add(ID, new Joined(player));
        }
        add(ID, new RoundStarted(1, SIGNAL, SIGNAL.plusSeconds(45), "operator"));
    }

    static String game(String player) {
        return ContestIds.game(ID, player, 1);
    }

    Hall add(String stream, DomainEvent event) {
        events.add(new LoggedEvent(events.size() + 1, stream, stream(stream).size(), now, event));
        return this;
    }

    Hall pass(long seconds) {
        now = now.plusSeconds(seconds);
        return this;
    }

    Hall begin(String player) {
        return add(
                game(player),
                new Started(player, TypingMode.TIMED, SETTINGS, "the cat", null, false, null, ID, SIGNAL, 1));
    }

    Hall play(String player, double wpm) {
        var result = new TypingResult(true, 30_000, wpm, wpm, 100, 0, 0, 0, List.of(), List.of());
        return begin(player).add(game(player), new Finished(player, "time-up", result, true, ""));
    }

    Hall count(String player, double wpm, int place) {
        return add(ID, new AttemptJudged(player, 1, Ruling.COUNTED, new Score(wpm, 100, now, 0), place))
                .add(ID, new PlayerPlaced(player, 1, place));
    }

    /** Asks the tracker that has followed all along, and checks that one on a node that has just started agrees. */
    <R> R ask(Function<ContestState, R> query) {
        R followed = pass(1).contests.glance(ID, query).orElseThrow();
        assertThat(new LiveContests(this, this).glance(ID, query)).contains(followed);
        return followed;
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
        onRead.run();
        return events.size();
    }

    @Override
    public Instant instant() {
        return now;
    }
}
