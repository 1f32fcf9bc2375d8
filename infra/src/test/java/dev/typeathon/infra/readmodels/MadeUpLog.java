package dev.typeathon.infra.readmodels;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.EventType;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A log in memory, to which a test appends whatever history it needs. */
final class MadeUpLog implements EventLog {
    static final TypingSettings THIRTY_SECONDS = new TypingSettings(30, null, false, null, null);

    private static final Instant BEGINNING = Instant.parse("2026-01-31T09:00:00Z");

    private final List<LoggedEvent> events = new ArrayList<>();
    private final Set<String> erased = new HashSet<>();
    private long head;
    private long copied;
    private Duration passed = Duration.ZERO;

    void append(String stream, DomainEvent event) {
        events.add(new LoggedEvent(++head, stream, stream(stream).size(), now(), event));
    }

    Instant now() {
        return BEGINNING.plus(passed).plusSeconds(events.size());
    }

    void pass(Duration time) {
        passed = passed.plus(time);
    }

    String register(String name) {
        String player = StreamIds.random(StreamIds.PLAYER);
        append(player, new PlayerEvent.Registered(player, name));
        return player;
    }

    /** A finished timed game that counts. */
    String play(String player, double wpm, double accuracy, String... mistyped) {
        String game = start(player, TypingMode.TIMED, false);
        append(game, new TypingEvent.Finished(player, "time-up", result(wpm, accuracy, List.of(mistyped)), true, ""));
        return game;
    }

    /** A game with one key in it so far. */
    String start(String player, TypingMode mode, boolean practice) {
        return start(player, mode, THIRTY_SECONDS, practice);
    }

    String start(String player, TypingMode mode, TypingSettings settings, boolean practice) {
        String game = GameKind.TYPING.newId();
        append(game, new TypingEvent.Started(player, mode, settings, "a", null, practice, null, null, null, 1));
        append(game, new TypingEvent.KeyPressed(0, 0, "a", "a", 0, KeyOutcome.RIGHT));
        return game;
    }

    /** Keys for a game that has begun: later letters of the alphabet are slower, and every tenth key is wrong. */
    void type(String game, String text) {
        long millis = 0;
        for (int index = 1; index <= text.length(); index++) {
            String due = text.substring(index - 1, index);
            millis += 80 + 5 * Math.max(0, due.charAt(0) - 'a');
            append(
                    game,
                    new TypingEvent.KeyPressed(
                            index, millis, due, due, 0, index % 10 == 0 ? KeyOutcome.WRONG : KeyOutcome.RIGHT));
        }
    }

    static TypingResult result(double wpm, double accuracy, List<String> mistyped) {
        var series = List.of(
                new TypingResult.Point(1, 12, 100, 12, 100.0), new TypingResult.Point(2, wpm, accuracy, 0, null));
        return new TypingResult(true, 30_000, wpm, wpm, accuracy, 80, mistyped.size(), 12, mistyped, series);
    }

    /** As erasure does it: first the event, and then the streams go. */
    void erase(String player, String... guests) {
        append(player, new PlayerEvent.Erased(player, List.of(guests)));
        var owners = new HashSet<>(List.of(guests));
        owners.add(player);
        List<String> streams = events.stream()
                .filter(logged -> logged.event() instanceof Owned owned && owners.contains(owned.player()))
                .map(LoggedEvent::stream)
                .toList();
        erased.addAll(streams);
        events.removeIf(logged -> streams.contains(logged.stream()) && !(logged.event() instanceof PlayerEvent.Erased));
    }

    /** A backup: it holds what this log holds now, and goes its own way from here. */
    MadeUpLog copy() {
        var copy = new MadeUpLog();
        copy.events.addAll(events);
        copy.erased.addAll(erased);
        copy.head = head;
        copy.passed = passed.plusHours(1);
        return copy;
    }

    /** As a fail-over to a replica that lagged. */
    void loseAllAfter(long position) {
        events.removeIf(logged -> logged.position() > position);
        head = position;
    }

    /** Moves the head on, as many keys would. */
    void skip(long positions) {
        head += positions;
    }

    /** Adds what is new here to the end of a server's log, with the same gaps. The server may be running. */
    void copyTo(Server server) {
        try (Store store = Store.open(new StoreLocation(server.data(), null))) {
            store.write(sql -> {
                for (LoggedEvent logged : after(copied, Integer.MAX_VALUE)) {
                    EventType type = EventType.of(logged.event());
                    sql.sql("""
                            INSERT INTO events (position, stream, sequence, type, revision, time, payload)
                            SELECT COALESCE(MAX(position), 0) + ?, ?, ?, ?, ?, ?, ? FROM events""")
                            .params(
                                    logged.position() - copied,
                                    logged.stream(),
                                    logged.sequence(),
                                    type.name(),
                                    type.revision(),
                                    logged.time().toEpochMilli(),
                                    EventJson.write(logged.event()))
                            .update();
                    copied = logged.position();
                }
            });
        }
    }

    @Override
    public List<LoggedEvent> stream(String id) {
        return events.stream().filter(logged -> logged.stream().equals(id)).toList();
    }

    @Override
    public List<LoggedEvent> after(long position, int limit) {
        return events.stream()
                .filter(logged -> logged.position() > position)
                .limit(limit)
                .toList();
    }

    @Override
    public List<LoggedEvent> outcomesBetween(long after, long upTo) {
        return events.stream()
                .filter(logged -> logged.position() > after && logged.position() <= upTo)
                .filter(logged -> !(logged.event() instanceof InPlay))
                .toList();
    }

    @Override
    public boolean isErased(String stream) {
        return erased.contains(stream);
    }

    @Override
    public long head() {
        return head;
    }
}
