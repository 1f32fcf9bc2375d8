package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestAdministration;
import dev.typeathon.command.contests.ContestEntry;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.command.contests.CutOffGames;
import dev.typeathon.command.contests.DeadlineMonitor;
import dev.typeathon.command.contests.Evidence;
import dev.typeathon.command.contests.Plan;
import dev.typeathon.command.contests.SettleContests;
import dev.typeathon.command.contests.StageEvidence;
import dev.typeathon.command.fairplay.ReviewGame;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.tournaments.AwardPoints;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.TypingReceipt;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.infra.tournaments.SqlTournamentIndex;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Lane;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.query.contests.Outcome;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Standing;
import dev.typeathon.query.contests.Turn;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.GenericEventMessage;

/**
 * One contest on a real store, with both sides and the reactions, and no server. Time passes, reactions run and the node
 * crashes only when a test says so.
 */
final class Venue extends Clock implements AutoCloseable {
    static final Instant START = Instant.parse("2026-03-02T10:00:00Z");
    static final TextRequest TIMED = TextRequest.timed(15);
    static final TextRequest SENTENCE =
            new TextRequest("custom", null, null, null, null, null, "the cat sat on the mat");

    private static final String OPERATOR = "operator";
    private static final double[] RHYTHM = {0.6, 1.3, 0.8, 1.5, 0.5, 1.0, 1.3};

    final Store store = Store.open(new StoreLocation(Scratch.folder("venue"), null));

    /** A test of a tournament moves it from stage to stage. */
    String id;

    ContestAdministration organiser;
    ContestEntry entry;
    Commands commands;

    private final Clock axonsClock = GenericEventMessage.clock;
    private final Map<String, String> games = new HashMap<>();
    private final Map<String, Long> tokens = new HashMap<>();
    private final LiveContests screens = new LiveContests(store.log(), this);
    private volatile Instant now = START;
    private volatile Instant upSince = START.minusSeconds(600);
    private List<Reaction> reactions;
    private DeadlineMonitor monitor;

    Venue(TextRequest text, int attempts, Window window, String... names) {
        this(new ContestPlan("Cup", text, attempts, window, true), names);
    }

    Venue(Plan plan, String... names) {
        GenericEventMessage.clock = this;
        boot();
        id = ContestIds.ofCode(organiser.create(plan, OPERATOR));
        for (String name : names) {
            commands.send(new PlayerCommand.Register(idOf(name), new PlayerName(name), ""));
            entry.join(id, idOf(name));
        }
    }

    static String idOf(String name) {
        return StreamIds.derived(StreamIds.PLAYER, name);
    }

    /** Starts the next round, has these players begin it, and waits for its signal. */
    Venue race(String... names) {
        organiser.startRound(id, OPERATOR);
        Stream.of(names).forEach(this::begin);
        return pass(5);
    }

    Venue begin(String name) {
        games.put(name, entry.begin(id, idOf(name)).game());
        return this;
    }

    String gameOf(String name) {
        return games.get(name);
    }

    /** Sends the keys of the player's latest text at about this speed, as far as this time of the game. */
    TypingReceipt type(String name, int wpm, long until) {
        return type(name, wpm, until, text -> text);
    }

    TypingReceipt type(String name, int wpm, long until, UnaryOperator<String> slips) {
        String game = gameOf(name);
        Started start = (Started) store.log()
                .firstOf(game)
                .orElseThrow(() -> Refusal.unknown("Erased."))
                .event();
        var keys = new ArrayList<Key>();
        double millis = 0;
        for (char character : slips.apply(start.text()).toCharArray()) {
            keys.add(new Key(Math.round(millis), Character.toString(character)));
            millis += RHYTHM[keys.size() % RHYTHM.length] * 12_000 / wpm;
        }
        keys.removeIf(key -> key.millis() > until);
        return (TypingReceipt) commands.send(new PressKeys(game, Actor.of(idOf(name)), new KeyBatch(0, keys, until)));
    }

    /** Plays an attempt at {@link #SENTENCE} in a window. */
    Venue play(String name, int wpm) {
        begin(name).pass(10).type(name, wpm, 10_000);
        return this;
    }

    Venue stop() {
        organiser.stopRound(id, null, OPERATOR);
        return this;
    }

    Venue review(String name, Verdict verdict) {
        List<LoggedEvent> game = store.log().stream(gameOf(name));
        return send(ReviewGame.of(game, verdict, OPERATOR, "I watched."));
    }

    Venue decideLate(String name, boolean counts) {
        organiser.decideLateResult(id, gameOf(name), counts, "The wifi failed.", OPERATOR);
        return this;
    }

    Venue send(Command<?> command) {
        commands.send(command);
        return this;
    }

    /** Lets time pass on a server that is well. */
    Venue pass(long seconds) {
        for (long second = 0; second < seconds; second++) {
            react();
            skip(1);
        }
        return react();
    }

    /** Lets time pass while no reaction gets its turn. */
    Venue skip(long seconds) {
        now = now.plusSeconds(seconds);
        return this;
    }

    /** Runs reactions and deadlines until nothing more follows. */
    Venue react() {
        long head;
        do {
            head = store.log().head();
            for (Reaction reaction : reactions) {
                tokens.put(reaction.name(), feed(reaction));
            }
            monitor.meetDeadlines(now);
        } while (head < store.log().head());
        return this;
    }

    /** Runs one reaction over the news, and crashes before its token is stored. */
    Venue crashAfter(int reaction) {
        feed(reactions.get(reaction));
        return crash(0);
    }

    /** All that was in memory is lost. */
    Venue crash(long seconds) {
        upSince = skip(seconds).now;
        boot();
        return this;
    }

    /** As after a restore from a backup, which holds no token and no deadline. */
    Venue replayReactions() {
        tokens.clear();
        store.write(sql -> sql.sql("DELETE FROM deadlines").update());
        boot();
        return react();
    }

    /** Asks the tracker that has followed all along, and checks that one on a node that has just started agrees. */
    <R> R ask(Function<ContestState, R> query) {
        screens.glance(id, ContestState::id);
        now = now.plusMillis(50);
        R followed = screens.glance(id, query).orElseThrow();
        assertThat(new LiveContests(store.log(), this).glance(id, query)).contains(followed);
        return followed;
    }

    Phase phase() {
        return ask(ContestState::phase);
    }

    List<String> ranking() {
        return ask(ContestState::standings).stream()
                .filter(line -> line.rank() != null)
                .map(Standing::name)
                .toList();
    }

    List<String> lanes(int round) {
        return ask(state -> state.race(round, true)).lanes().stream()
                .map(Lane::name)
                .toList();
    }

    Optional<Turn> turnOf(String name) {
        return ask(state -> state.turnOf(idOf(name)));
    }

    Outcome outcomeOf(String name) {
        return ask(state -> state.lastAttemptOf(idOf(name))).orElseThrow().outcome();
    }

    DomainEvent lastEventOf(String name) {
        List<LoggedEvent> game = store.log().stream(gameOf(name));
        return game.get(game.size() - 1).event();
    }

    <E> List<E> recorded(Class<E> type) {
        return store.log().stream(id).stream()
                .map(LoggedEvent::event)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private void boot() {
        Uptime uptime = () -> upSince;
        var deadlines = new SqlDeadlines(store);
        var evidence = new Evidence(store.log(), uptime);
        var stages = new StageEvidence(store.log(), evidence);
        var random = new Random(store.log().head() + 1);
        commands = AggregateCatalogue.commands(
                store.events(),
                false,
                List.of(this, random, Library.shipped(), store.accounts(), uptime, evidence, stages));
        organiser = new ContestAdministration(commands, store.accounts(), random, false);
        entry = new ContestEntry(commands, new NicknameJoin(commands, store.accounts()), false);
        var settle = new SettleContests(commands, store.log(), new SqlContestIndex(store), deadlines);
        reactions = List.of(
                settle,
                new CutOffGames(commands, store.log(), deadlines, Runnable::run),
                new AwardPoints(commands, stages, new SqlTournamentIndex(store)));
        monitor = new DeadlineMonitor(deadlines, settle, commands, uptime, Runnable::run);
    }

    private long feed(Reaction reaction) {
        long head = store.log().head();
        var handlers = new AnnotationEventHandlerAdapter(reaction);
        for (LoggedEvent logged : store.log().outcomesBetween(tokens.getOrDefault(reaction.name(), 0L), head)) {
            var message = new GenericDomainEventMessage<>("", logged.stream(), logged.sequence(), logged.event());
            assertThatCode(() -> handlers.handle(message)).doesNotThrowAnyException();
        }
        reaction.afterBatch();
        return head;
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.fixed(now, zone);
    }

    @Override
    public void close() {
        GenericEventMessage.clock = axonsClock;
        store.close();
    }
}
