package dev.typeathon.infra.bench;

import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.bots.Fingers;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Typist;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;

/** Typists who play one 30-second game after another, and people who watch the leaderboard. */
final class Crowd implements Typist.Observer {
    /** The length of a game. Typists arrive over this time, so that their games end evenly. */
    static final int ARRIVAL_SECONDS = 30;

    private static final Map<String, Object> GAME = Map.of("mode", "timed", "seconds", 30);
    private static final long STACK_BYTES = 256 * 1024;
    private static final int PRECISION = 3;

    /** A game that has just ended, and the number of games that its player's row should now show. */
    private record Ending(String name, int games, long nanos) {}

    private final String url;
    private final int wpm;
    private final BiFunction<Bot, HttpConnection, Typist.Transport> transports;

    private final List<Thread> threads = new ArrayList<>();
    private final Map<String, String> digestByGame = new ConcurrentHashMap<>();
    private final BlockingQueue<Ending> endings = new SynchronousQueue<>();
    private final Recorder acknowledgements = new Recorder(PRECISION);
    private final Recorder boardLag = new Recorder(PRECISION);
    private final LongAdder putOff = new LongAdder();
    private final LongAdder flagged = new LongAdder();
    private final AtomicReference<@Nullable Exception> fault = new AtomicReference<>();
    private volatile boolean finishing;

    Crowd(String url, int wpm) {
        this(url, wpm, (bot, connection) -> connection::post);
    }

    /** @param transports how a typist's requests travel, given a connection of their own */
    Crowd(String url, int wpm, BiFunction<Bot, HttpConnection, Typist.Transport> transports) {
        this.transports = transports;
        this.url = url;
        this.wpm = wpm;
    }

    static String nameOf(int number) {
        return String.format(Locale.ROOT, "bot-%04d", number);
    }

    void openPages(int pages) throws IOException {
        for (int number = 0; number < pages; number++) {
            OpenPage page = OpenPage.leaderboards(url);
            start(Duration.ofSeconds(1).multipliedBy(number).dividedBy(pages), () -> page.watchWhile(() -> !finishing));
        }
    }

    void arriveOver(Duration time, Collection<Bot> bots) {
        int number = 0;
        int all = bots.size();
        for (Bot bot : bots) {
            var fingers = new Fingers(wpm, new SplittableRandom(number));
            start(time.multipliedBy(number++).dividedBy(all), () -> type(bot, fingers));
        }
        start(Duration.ZERO, this::timeTheBoard);
    }

    private void type(Bot bot, Fingers fingers) throws IOException, InterruptedException {
        try (HttpConnection connection = HttpConnection.withToken(url, bot.token())) {
            var typist = Typist.over(transports.apply(bot, connection), fingers, this);
            int counted = 0;
            while (!finishing) {
                Typist.Played played = typist.play(GAME);
                digestByGame.put(played.game(), KeyLedger.digest(played.keys()));
                if (played.receipt().has("review")) {
                    flagged.increment();
                } else {
                    boolean unused = endings.offer(new Ending(bot.name(), ++counted, System.nanoTime()));
                }
            }
        }
    }

    /** Follows one ending at a time: whichever comes when it is free. */
    private void timeTheBoard() throws Exception {
        try (var connection = new HttpConnection(url, List.of())) {
            while (!finishing) {
                Ending ending = endings.poll(1, TimeUnit.SECONDS);
                if (ending != null) {
                    Timing.until(
                            "the leaderboard",
                            () -> connection
                                            .get("/api/leaderboards/typing?search=" + ending.name())
                                            .json()
                                            .at("/rows/0/games")
                                            .asInt()
                                    >= ending.games());
                    boardLag.recordValue((System.nanoTime() - ending.nanos()) / 1_000);
                    Thread.sleep(250);
                }
            }
        }
    }

    private void start(Duration delay, Timing.Step life) {
        Runnable living = () -> {
            try {
                Thread.sleep(delay.toMillis());
                life.run();
            } catch (Exception e) {
                fault.compareAndSet(null, e);
            }
        };
        var thread = new Thread(null, living, "crowd", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
    }

    @Override
    public void acknowledged(String game, int stored, long latencyNanos) {
        acknowledgements.recordValue(Math.max(0, latencyNanos / 1_000));
    }

    @Override
    public void putOff() {
        putOff.increment();
    }

    /** In microseconds, since this was last asked. */
    Histogram acknowledgements() {
        return acknowledgements.getIntervalHistogram();
    }

    /** In microseconds, since this was last asked. */
    Histogram boardLag() {
        return boardLag.getIntervalHistogram();
    }

    long timesPutOff() {
        return putOff.sum();
    }

    long gamesFlagged() {
        return flagged.sum();
    }

    /** Lets everyone end the game that they are in. */
    void finish() throws InterruptedException {
        finishing = true;
        for (Thread thread : threads) {
            thread.join();
        }
        mustBeWell();
    }

    /** Everyone leaves at once, in the middle of their games. */
    void leave() {
        mustBeWell();
        finishing = true;
        threads.forEach(Thread::interrupt);
    }

    private void mustBeWell() {
        Exception first = fault.get();
        if (first != null) {
            throw new Failure("One of the crowd failed: " + first, first);
        }
    }

    /** Compares the keys pressed with the keys stored, and returns the number of games. */
    int check(EventLog log) {
        digestByGame.forEach((game, digest) -> {
            List<Key> stored = log.stream(game).stream()
                    .map(LoggedEvent::event)
                    .filter(TypingEvent.KeyPressed.class::isInstance)
                    .map(TypingEvent.KeyPressed.class::cast)
                    .map(key -> new Key(key.millis(), key.key()))
                    .toList();
            if (!KeyLedger.digest(stored).equals(digest)) {
                throw new Failure("The keys stored for %s are not those that were sent.".formatted(game));
            }
        });
        return digestByGame.size();
    }
}
