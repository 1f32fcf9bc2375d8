package dev.typeathon.infra.readmodels;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.query.boards.BoardRow;
import dev.typeathon.query.typing.Average;
import dev.typeathon.query.typing.MistypedWords;
import dev.typeathon.query.typing.Run;
import dev.typeathon.query.typing.TypingTally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Compares profiles and boards with figures worked out here, from a plain list of the games that were played. */
class FiguresPropertyTest {
    private static final List<String> WORDS = List.of("a b c d e f g h i j k l m n".split(" "));
    private static final int PLAYERS = 5;

    private enum Kind {
        COUNTED,
        PRACTICE,
        ABANDONED,
        VOIDED,
        SUDDEN_DEATH,
        SHORT_SUDDEN_DEATH
    }

    /** Figures are in hundredths, so that this side's sums are exact. */
    private record Played(Kind kind, int wpm, int accuracy, List<String> mistyped) {}

    private record Typist(int number, String id, List<Played> played) {
        String name() {
            return "typist" + number;
        }

        List<Played> only(Kind... kinds) {
            return played.stream()
                    .filter(game -> List.of(kinds).contains(game.kind))
                    .toList();
        }

        List<Played> lastTen() {
            List<Played> counted = only(Kind.COUNTED);
            return counted.subList(counted.size() - 10, counted.size());
        }

        Optional<Played> bestRun() {
            return only(Kind.SUDDEN_DEATH).stream()
                    .max(Comparator.comparingInt(Played::wpm).thenComparingInt(Played::accuracy));
        }
    }

    @Property(tries = 12, seed = "20260131", shrinking = ShrinkingMode.OFF)
    void profilesAndBoardsEqualFiguresComputedIndependently(@ForAll long seed) {
        try (var server = new EmbeddedServer();
                var connection = new MongoConnection(server.uri())) {
            var log = new MadeUpLog();
            ReadSide live = new ReadSide(connection.database(), log).catchUp();
            List<Typist> typists = playASeason(new Random(seed), log, live);

            for (ReadSide side : List.of(live.catchUp(), new ReadSide(connection.database(), log).catchUp())) {
                typists.forEach(typist -> checkProfile(side, typist));
                checkBoards(side, typists);
            }
        }
    }

    private static List<Typist> playASeason(Random random, MadeUpLog log, ReadSide live) {
        List<Typist> typists = IntStream.range(0, PLAYERS)
                .mapToObj(number -> new Typist(number, log.register("typist" + number), new ArrayList<>()))
                .toList();
        // In half the seasons the figures are so few that ties are common.
        int spread = random.nextBoolean() ? 2 : 9_000;
        while (typists.stream().anyMatch(typist -> typist.only(Kind.COUNTED).size() <= 10)) {
            Typist typist = typists.get(random.nextInt(PLAYERS));
            var game = new Played(
                    random.nextBoolean() ? Kind.COUNTED : Kind.values()[random.nextInt(Kind.values().length)],
                    3_001 + random.nextInt(spread),
                    9_999 - random.nextInt(spread),
                    random.ints(random.nextInt(4), 0, WORDS.size())
                            .mapToObj(WORDS::get)
                            .toList());
            typist.played.add(game);
            record(log, random.nextInt(4) == 0 ? "g-" + typist.name() : typist.id, game);
            if (random.nextInt(40) == 0) {
                claim(log, typist);
            }
            if (random.nextInt(20) == 0) {
                live.catchUp().names("typing");
            }
        }
        typists.forEach(typist -> claim(log, typist));
        return typists;
    }

    private static void claim(MadeUpLog log, Typist typist) {
        log.append(typist.id, new PlayerEvent.GuestClaimed(typist.id, "g-" + typist.name()));
    }

    private static void record(MadeUpLog log, String player, Played game) {
        boolean suddenDeath = game.kind == Kind.SUDDEN_DEATH || game.kind == Kind.SHORT_SUDDEN_DEATH;
        boolean ranked = game.kind != Kind.PRACTICE && game.kind != Kind.SHORT_SUDDEN_DEATH;
        String id =
                log.start(player, suddenDeath ? TypingMode.SUDDEN_DEATH : TypingMode.TIMED, game.kind == Kind.PRACTICE);
        TypingResult result = MadeUpLog.result(game.wpm / 100.0, game.accuracy / 100.0, game.mistyped);
        log.append(
                id,
                game.kind == Kind.ABANDONED
                        ? new TypingEvent.Abandoned(player, "left", result, "")
                        : new TypingEvent.Finished(player, "time-up", result, ranked, ""));
        if (game.kind == Kind.VOIDED) {
            log.append(ReviewEvent.streamOf(id), new ReviewEvent.Voided(id, player, "operator", "A test."));
        }
    }

    private static void checkProfile(ReadSide side, Typist typist) {
        TypingTally tally = side.typing(typist.name());
        assertThat(side.profile(typist.name()).career().games()).hasSameSizeAs(typist.played);
        checkAverage(tally.allTime(), typist.only(Kind.COUNTED));
        checkAverage(tally.lastTen(), typist.lastTen());
        assertThat(tally.suddenDeathRuns())
                .isEqualTo(
                        typist.only(Kind.SUDDEN_DEATH, Kind.SHORT_SUDDEN_DEATH).size());
        assertThat(tally.bestSuddenDeath().map(Run::wpm))
                .isEqualTo(typist.bestRun().map(run -> run.wpm / 100.0));
        assertThat(tally.bests().get(0).run().wpm())
                .isEqualTo(typist.only(Kind.COUNTED).stream()
                                .mapToInt(Played::wpm)
                                .max()
                                .orElseThrow()
                        / 100.0);

        Map<String, Long> slips =
                typist.only(Kind.COUNTED, Kind.PRACTICE, Kind.SUDDEN_DEATH, Kind.SHORT_SUDDEN_DEATH).stream()
                        .flatMap(game -> game.mistyped.stream())
                        .collect(groupingBy(word -> word, TreeMap::new, counting()));
        assertThat(tally.mistyped().badgeOfShame())
                .isEqualTo(slips.keySet().stream()
                        .sorted(Comparator.comparingLong(word -> -slips.get(word)))
                        .limit(10)
                        .map(word ->
                                new MistypedWords.Word(word, slips.get(word).intValue()))
                        .toList());
    }

    private static void checkAverage(Average average, List<Played> games) {
        assertThat(average.games()).isEqualTo(games.size());
        assertThat(average.wpm()).isCloseTo(sum(games, Played::wpm) / 100.0 / games.size(), within(1e-9));
        assertThat(average.accuracy()).isCloseTo(sum(games, Played::accuracy) / 100.0 / games.size(), within(1e-9));
    }

    private static void checkBoards(ReadSide side, List<Typist> typists) {
        assertThat(side.names("typing")).isEqualTo(ranked(typists, Typist::lastTen));
        assertThat(side.names("sudden-death"))
                .isEqualTo(ranked(typists, typist -> typist.bestRun().stream().toList()));
        for (BoardRow row : side.rows("typing")) {
            Typist typist = typists.stream()
                    .filter(one -> one.id.equals(row.player()))
                    .findFirst()
                    .orElseThrow();
            assertThat(row.score().value()).isCloseTo(sum(typist.lastTen(), Played::wpm) / 1000.0, within(1e-9));
        }
    }

    private static List<String> ranked(List<Typist> typists, Function<Typist, List<Played>> scoring) {
        return typists.stream()
                .filter(typist -> !scoring.apply(typist).isEmpty())
                .sorted(Comparator.<Typist>comparingInt(typist -> -sum(scoring.apply(typist), Played::wpm))
                        .thenComparingInt(typist -> -sum(scoring.apply(typist), Played::accuracy))
                        .thenComparingInt(Typist::number))
                .map(Typist::name)
                .toList();
    }

    private static int sum(List<Played> games, ToIntFunction<Played> figure) {
        return games.stream().mapToInt(figure).sum();
    }
}
