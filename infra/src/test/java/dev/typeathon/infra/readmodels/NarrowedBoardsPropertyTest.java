package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.LocalDays;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.BoardId;
import dev.typeathon.query.boards.Field;
import dev.typeathon.query.boards.Narrowing;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Compares the typing boards, narrowed in every way, with those worked out here from a plain list of the games. */
class NarrowedBoardsPropertyTest {
    private static final List<String> LISTS = List.of("Home Row", "english-200");
    private static final List<String> MODES =
            List.of("timed-60", "timed-600", "words-10", "quote-short", "sudden-death-15");
    private static final int STEPS = 240;

    /** Figures are in hundredths, so that this side's sums are exact. */
    private record Played(
            String id, Typist typist, String mode, String pack, Instant at, int wpm, int accuracy, boolean asGuest) {}

    private static final class Typist {
        final int number;
        final String id;
        String name;
        boolean suspended;
        boolean claimed;

        Typist(int number, MadeUpLog log) {
            this.number = number;
            name = "typist" + number;
            id = log.register(name);
        }

        String guest() {
            return "g-" + number;
        }
    }

    private record Row(Typist typist, double wpm, double accuracy, int games) {}

    @Property(tries = 6, seed = "20261231", shrinking = ShrinkingMode.OFF)
    void narrowedBoardsEqualThoseComputedIndependently(@ForAll long seed) {
        try (var server = new EmbeddedServer();
                var connection = new MongoConnection(server.uri())) {
            var season = new Season(new Random(seed));
            ReadSide live = new ReadSide(connection.database(), season.log).catchUp();
            for (int step = 1; step <= STEPS; step++) {
                season.step();
                if (step == STEPS * 3 / 4) {
                    season.erase();
                }
                if (step % 20 == 0) {
                    season.check(live.catchUp());
                }
            }
            season.check(new ReadSide(connection.database(), season.log).catchUp());
            season.log.pass(Duration.ofDays(7));
            season.check(live);
        }
    }

    private static final class Season {
        final MadeUpLog log = new MadeUpLog();
        private final Random random;
        private final List<Typist> typists = new ArrayList<>();
        private final List<Played> games = new ArrayList<>();
        private final Set<String> voided = new HashSet<>();
        private final Set<String> practice = new HashSet<>();
        private final int spread;

        Season(Random random) {
            this.random = random;
            IntStream.range(0, 6).forEach(number -> typists.add(new Typist(number, log)));
            // In half the seasons the figures are so few that ties are common.
            spread = random.nextBoolean() ? 2 : 9_000;
        }

        void step() {
            Typist typist = any(typists);
            switch (games.isEmpty() ? -1 : random.nextInt(24)) {
                case 0, 1 -> review(any(games));
                case 2 -> mark(any(LISTS));
                case 3 -> log.pass(Duration.ofHours(random.nextInt(96)));
                case 4 -> {
                    typist.name += "x";
                    log.append(typist.id, new PlayerEvent.Renamed(typist.id, typist.name));
                }
                case 5 -> {
                    typist.suspended = !typist.suspended && random.nextBoolean();
                    log.append(
                            typist.id,
                            typist.suspended
                                    ? new PlayerEvent.Suspended(typist.id)
                                    : new PlayerEvent.Reinstated(typist.id));
                }
                case 6 -> {
                    typist.claimed = true;
                    log.append(typist.id, new PlayerEvent.GuestClaimed(typist.id, typist.guest()));
                }
                default -> play(typist);
            }
        }

        void erase() {
            Typist gone = typists.remove(random.nextInt(typists.size()));
            games.removeIf(game -> game.typist == gone);
            log.erase(gone.id, gone.guest());
        }

        private void play(Typist typist) {
            String mode = any(MODES);
            // A collection of quotes can share a word list's name, and is not marked with it.
            String pack = any(LISTS);
            boolean asGuest = random.nextInt(4) == 0;
            String player = asGuest ? typist.guest() : typist.id;
            TypingMode kind = TypingMode.labelled(mode.substring(0, mode.lastIndexOf('-')))
                    .orElseThrow();
            String length = mode.substring(mode.lastIndexOf('-') + 1);
            TypingSettings settings = switch (kind) {
                case QUOTE -> new TypingSettings(null, null, false, length, pack);
                case WORDS -> new TypingSettings(null, Integer.valueOf(length), random.nextBoolean(), null, pack);
                default -> new TypingSettings(Integer.valueOf(length), null, false, null, pack);
            };
            boolean ranked = kind == TypingMode.QUOTE || !practice.contains(pack);
            String id = log.start(player, kind, settings, !ranked);
            var game = new Played(
                    id,
                    typist,
                    mode,
                    kind == TypingMode.QUOTE ? "" : pack,
                    log.now(),
                    3_001 + random.nextInt(spread),
                    9_999 - random.nextInt(spread),
                    asGuest);
            log.append(
                    id,
                    new TypingEvent.Finished(
                            player,
                            "time-up",
                            MadeUpLog.result(game.wpm / 100.0, game.accuracy / 100.0, List.of()),
                            ranked,
                            ""));
            if (ranked) {
                games.add(game);
            }
        }

        private void review(Played game) {
            String player = game.asGuest ? game.typist.guest() : game.typist.id;
            log.append(
                    ReviewEvent.streamOf(game.id),
                    toggle(voided, game.id)
                            ? new ReviewEvent.Voided(game.id, player, "operator", "A test.")
                            : new ReviewEvent.Restored(game.id, player, "operator", "A test."));
        }

        private void mark(String list) {
            log.append(PracticeSet.streamOf(list), new PracticeSet(list, toggle(practice, list), "operator"));
        }

        void check(ReadSide side) {
            SchoolClass group = new SchoolClass("l-1", new ClassEvent.Created("7B", "CODE", "operator"))
                    .after(new ClassEvent.PupilsAdded(List.copyOf(some()), "operator"));
            Set<String> kept = some();
            for (Field field : List.of(
                    Field.EVERYONE, new Field(group, Set.of()), new Field(null, kept), new Field(group, kept))) {
                for (String pack : List.of("", "home row", "english-200")) {
                    for (boolean weekly : List.of(false, true)) {
                        for (String mode : List.of("", "timed", "timed-60", "words-10", "quote")) {
                            check(side, "typing", mode, pack, weekly, field);
                        }
                        check(side, "sudden-death", "", pack, weekly, field);
                    }
                }
            }
        }

        private void check(ReadSide side, String board, String mode, String pack, boolean weekly, Field field) {
            boolean averaged = board.equals("typing") && mode.isEmpty() && pack.isEmpty() && !weekly;
            List<Played> wanted = games.stream()
                    .filter(game -> !voided.contains(game.id) && !practice.contains(game.pack))
                    .filter(game -> game.typist.claimed || !game.asGuest)
                    .filter(game -> game.mode.startsWith("sudden") == board.equals("sudden-death"))
                    .filter(game -> game.mode.matches(mode.isEmpty() ? ".*" : mode + "(-.*)?"))
                    .filter(game ->
                            pack.isEmpty() || game.pack.toLowerCase(Locale.ROOT).equals(pack))
                    .filter(game -> !weekly || !game.at.isBefore(monday()))
                    .toList();
            List<Row> rows = typists.stream()
                    .filter(typist -> !typist.suspended && !field.withheld().contains(typist.id))
                    .filter(typist ->
                            field.group() == null || field.group().pupils().contains(typist.id))
                    .map(typist -> row(
                            typist,
                            wanted.stream()
                                    .filter(game -> game.typist == typist)
                                    .toList(),
                            averaged))
                    .filter(row -> averaged || row.games > 0)
                    .sorted(Comparator.<Row>comparingDouble(row -> -row.wpm)
                            .thenComparingDouble(row -> -row.accuracy)
                            .thenComparingInt(row -> row.typist.number))
                    .toList();
            var narrowing = new Narrowing(mode, pack, weekly ? LocalDays.weekOf(log.now()) : null);
            assertThat(side.boards
                            .ranking(new BoardId(board, null), narrowing, field)
                            .page("", Paging.of(null, null))
                            .rows())
                    .as("%s %s", board, narrowing)
                    .map(place -> line(
                            place.rank(),
                            place.row().name(),
                            place.row().score().value(),
                            place.row().score().games()))
                    .isEqualTo(IntStream.range(0, rows.size())
                            .mapToObj(index -> line(
                                    index + 1, rows.get(index).typist.name, rows.get(index).wpm, rows.get(index).games))
                            .toList());
        }

        private static Row row(Typist typist, List<Played> own, boolean averaged) {
            List<Played> scoring = averaged
                    ? own.subList(Math.max(0, own.size() - 10), own.size())
                    : own.stream().max(Comparator.comparingInt(Played::wpm).thenComparingInt(Played::accuracy)).stream()
                            .toList();
            double parts = 100.0 * Math.max(1, scoring.size());
            return new Row(
                    typist,
                    scoring.stream().mapToInt(Played::wpm).sum() / parts,
                    scoring.stream().mapToInt(Played::accuracy).sum() / parts,
                    own.size());
        }

        private static String line(int rank, String name, double wpm, int games) {
            return "%d. %s: %s in %d".formatted(rank, name, wpm, games);
        }

        private Instant monday() {
            ZoneId zone = ZoneId.systemDefault();
            return LocalDate.ofInstant(log.now(), zone)
                    .with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY))
                    .atStartOfDay(zone)
                    .toInstant();
        }

        private Set<String> some() {
            return typists.stream()
                    .filter(typist -> random.nextBoolean())
                    .map(typist -> typist.id)
                    .collect(Collectors.toSet());
        }

        private <T> T any(List<T> all) {
            return all.get(random.nextInt(all.size()));
        }

        /** Says whether it is in the set afterwards. */
        private static boolean toggle(Set<String> set, String member) {
            return !set.remove(member) && set.add(member);
        }
    }
}
