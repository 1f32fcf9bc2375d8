package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.readmodels.Schoolroom.Run;
import dev.typeathon.query.classes.Gradebook;
import dev.typeathon.query.classes.Gradebooks;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Status;
import dev.typeathon.query.classes.WeakKey;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GradebookTest {
    private static final Targets THIRTY = new Targets(Instant.parse("2100-01-01T00:00:00Z"), 30.0, null);

    private final EmbeddedServer server = new EmbeddedServer();
    private final MongoConnection connection = new MongoConnection(server.uri());
    private final MadeUpLog log = new MadeUpLog();
    private final ReadSide side = new ReadSide(connection.database(), log);
    private final Schoolroom room = new Schoolroom(log);
    private final String ada = log.register("ada");

    @BeforeEach
    void admitAda() {
        room.admit(ada);
    }

    @AfterEach
    void stop() {
        connection.close();
        server.close();
    }

    @Test
    void whatAGradebookReadsDoesNotGrowWithTheAttempts() {
        String assignment = room.set(THIRTY);
        IntStream.range(0, 10).forEach(number -> attempt(assignment, 41 + 2 * number % 10));
        int before = sizeOf("marks") + sizeOf("typing-activity");

        IntStream.range(0, 80).forEach(number -> attempt(assignment, 41 + 2 * number % 10));

        assertThat(sizeOf("marks") + sizeOf("typing-activity")).isLessThan(before + 10);
    }

    @Test
    void aPupilHasAMarkForEveryAssignmentOfEveryClass() {
        var other = new Schoolroom(log);
        String done = room.set(THIRTY);
        String open = other.set(THIRTY);
        attempt(done, 29.96);

        Map<String, Mark> marks =
                new Gradebooks(side.catchUp().models, log::now).marksOf(ada, List.of(room.group(), other.group()));

        assertThat(marks).containsOnlyKeys(done, open).containsEntry(open, Mark.NOT_STARTED);
        assertThat(marks.get(done).status()).isEqualTo(Status.PASSED);
    }

    @Test
    void anAttemptThatEndsAtTheDueMomentIsInTime() {
        String assignment = room.set(THIRTY);
        Instant end = attempt(assignment, 40);

        room.amend(assignment, new Targets(end, 30.0, null));
        assertThat(statusOf(assignment)).isEqualTo(Status.PASSED);
        room.amend(assignment, new Targets(end.minusMillis(1), 30.0, null));
        assertThat(statusOf(assignment)).isEqualTo(Status.LATE);
    }

    @Test
    void theWeakestKeysAreThoseOfAllThePupilsAndOfNobodyElse() {
        String bob = log.register("bob");
        room.admit(bob);
        type(ada, "abw".repeat(12));
        type(bob, "abq".repeat(12));
        type(log.register("outsider"), "abz".repeat(12));

        assertThat(room.gradebook(side.catchUp(), log.now()).weakestKeys())
                .map(WeakKey::key)
                .startsWith("w", "q")
                .doesNotContain("z");
    }

    @Test
    void theTrendLeavesOutAListOnceItIsMarkedAsPractice() {
        log.play(ada, 30, 100);
        var onHomeRow = new TypingSettings(30, null, false, null, "home-row");
        room.end(log.start(ada, TypingMode.TIMED, onHomeRow, false), Run.WHOLE, 90, 100);
        assertThat(row().trend().change()).contains(60.0);

        log.append(PracticeSet.streamOf("home-row"), new PracticeSet("home-row", true, "operator"));

        assertThat(row().trend().change()).isEmpty();
    }

    @Test
    void anotherClassLearnsNeitherTheSpeedNorTheKeysOfAnAttempt() {
        var other = new Schoolroom(log);
        other.admit(ada);
        String assignment = room.set(THIRTY);
        log.play(ada, 30, 100);
        attempt(assignment, 41);
        attempt(assignment, 45);

        Gradebook theirs = other.gradebook(side.catchUp(), log.now());

        assertThat(theirs.rows().get(0).trend().latest().wpm()).isEqualTo(30);
        assertThat(theirs.weakestKeys()).isEmpty();
        assertThat(row().trend().change()).contains(15.0);
        assertThat(room.gradebook(side, log.now()).weakestKeys()).isNotEmpty();
    }

    @Test
    void aClosedClassLeavesNoMarks() {
        attempt(room.set(THIRTY), 40);
        assertThat(sizeOf("marks")).isPositive();

        room.close();

        assertThat(sizeOf("marks") + sizeOf("assignment-attempts") + sizeOf("coursework") + sizeOf("class-pupils"))
                .isZero();
    }

    @Test
    void anAllowanceThatIsStoredAfterAnErasureLeavesNothing() {
        String assignment = room.set(THIRTY);
        side.catchUp();

        log.erase(ada);
        room.allow(assignment, ada, new Allowance(null, 20.0, null));

        assertThat(side.catchUp().dump()).noneMatch(document -> document.contains(ada));
    }

    private Instant attempt(String assignment, double wpm) {
        return room.end(room.begin(ada, assignment, true, Run.WHOLE), Run.WHOLE, wpm, 100);
    }

    private void type(String player, String text) {
        String game = log.start(player, TypingMode.TIMED, false);
        log.type(game, text);
        room.end(game, Run.WHOLE, 40, 90);
    }

    private Status statusOf(String assignment) {
        return row().marks().get(assignment).status();
    }

    private Gradebook.Row row() {
        return room.gradebook(side.catchUp(), log.now()).rows().get(0);
    }

    private int sizeOf(String shelf) {
        return side.catchUp().dump().stream()
                .filter(document -> document.startsWith("." + shelf + "{"))
                .mapToInt(String::length)
                .sum();
    }
}
