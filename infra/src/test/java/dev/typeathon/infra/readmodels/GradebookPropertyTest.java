package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.infra.readmodels.Schoolroom.Run;
import dev.typeathon.query.classes.Gradebook;
import dev.typeathon.query.classes.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;

/** Compares the gradebook with a {@link PaperGradebook} all through a made-up term of two classes, and after a rebuild. */
class GradebookPropertyTest {
    private static final int PUPILS = 5;
    private static final int STEPS = 220;

    /** In hundredths. They lie about the targets, and on both sides of what rounds up to one. */
    private static final List<Integer> SPEEDS = List.of(1_850, 2_000, 2_994, 2_996, 3_000, 3_004, 4_210, 5_500);

    private static final List<Integer> ACCURACIES = List.of(4_994, 4_996, 9_000, 9_494, 9_496, 9_700, 10_000);

    @Property(tries = 10, seed = "20270104", shrinking = ShrinkingMode.OFF)
    void theGradebookEqualsOneComputedIndependently(@ForAll long seed) {
        try (var server = new EmbeddedServer();
                var connection = new MongoConnection(server.uri())) {
            var term = new Term(new Random(seed));
            ReadSide live = new ReadSide(connection.database(), term.log).catchUp();
            var erased = new ArrayList<String>();
            for (int step = 1; step <= STEPS; step++) {
                term.step();
                if (step == STEPS * 2 / 3) {
                    erased.add(term.erase());
                }
                if (step % 20 == 0) {
                    term.check(live.catchUp());
                }
            }
            ReadSide rebuilt = new ReadSide(connection.database(), term.log).catchUp();
            term.check(rebuilt);
            term.checkVerdicts();

            assertThat(term.statuses).containsOnly("not-started", "tried", "passed", "late");
            assertThat(String.join("\n", live.dump())).doesNotContain(erased);
            assertThat(String.join("\n", rebuilt.dump())).doesNotContain(erased);
        }
    }

    /** Does each thing twice: in the log, and on paper. */
    private static final class Term {
        final MadeUpLog log = new MadeUpLog();
        final Set<String> statuses = new HashSet<>();

        private final Random random;
        private final PaperGradebook paper = new PaperGradebook();
        private final List<Schoolroom> rooms = List.of(new Schoolroom(log), new Schoolroom(log));
        private final List<String> pupils = new ArrayList<>();
        private final Set<String> claimed = new HashSet<>();

        Term(Random random) {
            this.random = random;
            IntStream.range(0, PUPILS).forEach(number -> pupils.add(log.register("pupil" + number)));
            for (Schoolroom room : rooms) {
                pupils.forEach(room::admit);
                set(room);
            }
        }

        void step() {
            Schoolroom room = any(rooms);
            String pupil = any(pupils);
            String assignment = any(room.group().assignments()).id();
            switch (random.nextInt(24)) {
                case 0 -> set(room);
                case 1, 2 -> amend(room, assignment);
                case 3, 4, 5 -> allow(room, assignment, pupil);
                case 6 -> withdraw(room, assignment);
                case 7 -> leaveOrRejoin(room, pupil);
                case 8, 9, 10 -> review();
                case 11 -> claim(pupil);
                case 12, 13 -> log.pass(Duration.ofHours(random.nextInt(1, 60)));
                case 14, 15, 16 -> play(room, pupil, null);
                default -> play(room, pupil, assignment);
            }
        }

        String erase() {
            String pupil = pupils.remove(0);
            claim(pupil);
            log.erase(pupil, guestOf(pupil));
            rooms.forEach(room -> room.forget(pupil));
            paper.games.removeIf(game -> game.pupil.equals(pupil));
            return pupil;
        }

        void check(ReadSide side) {
            for (Schoolroom room : rooms) {
                List<Gradebook.Row> rows = room.gradebook(side, log.now()).rows();
                assertThat(rows)
                        .map(Gradebook.Row::pupil)
                        .containsExactlyInAnyOrderElementsOf(room.group().pupils());
                for (Gradebook.Row row : rows) {
                    PaperGradebook.Line expected =
                            paper.lineOf(row.pupil(), room.group().id(), log.now());
                    expected.cells()
                            .keySet()
                            .removeIf(id -> !id.startsWith(room.group().id()));
                    assertThat(lineOf(row)).isEqualTo(expected);
                    expected.cells().values().forEach(cell -> statuses.add(cell.status()));
                }
            }
        }

        /** What a pupil is told after an attempt comes from the log, and must agree with the marks. */
        void checkVerdicts() {
            var reviews =
                    Map.of("clear", ReviewStatus.CLEAR, "flagged", ReviewStatus.PENDING, "void", ReviewStatus.VOIDED);
            for (PaperGradebook.Played game : paper.games) {
                if (game.assignment != null && game.run != Run.LEFT_WITHOUT_A_KEY) {
                    Targets targets = targets();
                    Verdict verdict = Verdict.on(log.stream(game.id), reviews.get(game.standing), targets)
                            .orElseThrow();

                    assertThat(verdict.status().label()).isEqualTo(PaperGradebook.statusBy(game, targets));
                    assertThat(verdict.lacks().isEmpty())
                            .isEqualTo(verdict.status().done());
                }
            }
        }

        private static PaperGradebook.Line lineOf(Gradebook.Row row) {
            var cells = new HashMap<String, PaperGradebook.Cell>();
            row.marks()
                    .forEach((assignment, mark) -> cells.put(
                            assignment,
                            new PaperGradebook.Cell(
                                    mark.status().label(),
                                    mark.best() == null ? null : mark.best().game(),
                                    mark.attempts(),
                                    mark.awaitsReview())));
            return new PaperGradebook.Line(
                    Math.round(row.minutes() * 60),
                    row.lastActive(),
                    row.trend() == null ? null : row.trend().first().game(),
                    row.trend() == null ? null : row.trend().latest().game(),
                    cells);
        }

        private void set(Schoolroom room) {
            Targets targets = targets();
            paper.targets.put(room.set(targets), targets);
        }

        private void amend(Schoolroom room, String assignment) {
            Targets targets = targets();
            room.amend(assignment, targets);
            paper.targets.put(assignment, targets);
        }

        private void allow(Schoolroom room, String assignment, String pupil) {
            var allowance = new Allowance(perhaps(aboutNow()), perhaps(20.0), perhaps(90.0));
            room.allow(assignment, pupil, allowance);
            paper.allowances.put(List.of(assignment, pupil), allowance);
        }

        private void withdraw(Schoolroom room, String assignment) {
            if (room.group().assignments().size() > 1) {
                room.withdraw(assignment);
                paper.targets.remove(assignment);
            }
        }

        private void leaveOrRejoin(Schoolroom room, String pupil) {
            if (room.group().pupils().contains(pupil)) {
                room.remove(pupil);
            } else {
                room.admit(pupil);
            }
        }

        private void play(Schoolroom room, String pupil, @Nullable String assignment) {
            boolean asGuest = assignment == null && random.nextInt(3) == 0;
            String player = asGuest ? guestOf(pupil) : pupil;
            var game = new PaperGradebook.Played();
            game.pupil = pupil;
            game.assignment = assignment;
            game.unclaimed = asGuest && !claimed.contains(pupil);
            game.practice = assignment != null || random.nextInt(4) == 0;
            game.run = random.nextBoolean() ? Run.WHOLE : any(List.of(Run.values()));
            game.wpm = any(SPEEDS);
            game.accuracy = any(ACCURACIES);
            game.id = room.begin(player, assignment, game.practice, game.run);
            if (assignment != null && random.nextInt(40) == 0) {
                withdraw(room, assignment);
            }
            if (game.run == Run.WHOLE && random.nextInt(5) == 0) {
                log.append(game.id, new ReviewEvent.Flagged(game.id, player, List.of()));
                game.standing = "flagged";
            }
            game.endedAt = room.end(game.id, game.run, game.wpm / 100.0, game.accuracy / 100.0);
            paper.games.add(game);
        }

        private void review() {
            if (paper.games.isEmpty()) {
                return;
            }
            PaperGradebook.Played game = any(paper.games);
            String player = ((GameStarted) log.stream(game.id).get(0).event()).player();
            DomainEvent decision;
            if (game.standing.equals("void")) {
                decision = new ReviewEvent.Restored(game.id, player, "operator", "A test.");
            } else if (game.standing.equals("flagged") && random.nextBoolean()) {
                decision = new ReviewEvent.Accepted(game.id, player, "operator", "A test.");
            } else {
                decision = new ReviewEvent.Voided(game.id, player, "operator", "A test.");
            }
            log.append(ReviewEvent.streamOf(game.id), decision);
            game.standing = decision instanceof ReviewEvent.Voided ? "void" : "clear";
        }

        private void claim(String pupil) {
            claimed.add(pupil);
            log.append(pupil, new PlayerEvent.GuestClaimed(pupil, guestOf(pupil)));
            paper.games.stream().filter(game -> game.pupil.equals(pupil)).forEach(game -> game.unclaimed = false);
        }

        private static String guestOf(String pupil) {
            return StreamIds.derived(StreamIds.GUEST, pupil);
        }

        private Targets targets() {
            return new Targets(aboutNow(), perhaps(30.0), perhaps(95.0));
        }

        private Instant aboutNow() {
            return log.now().plus(Duration.ofHours(random.nextInt(-72, 72)));
        }

        private <T> @Nullable T perhaps(T value) {
            return random.nextInt(3) == 0 ? null : value;
        }

        private <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
