package dev.typeathon.infra.readmodels;

import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.VariantEvent;
import dev.typeathon.query.classes.Gradebook;
import dev.typeathon.query.classes.Gradebooks;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class in a made-up log, and its gradebook as a read side gives it. */
final class Schoolroom {
    private static final String TEACHER = "operator";
    private static final Task TASK = new Task("timed", 30, null, null, null, null, null, null, null);

    /** How a game of 30 seconds went. */
    enum Run {
        WHOLE(30, 0, 5, 10, 15, 20, 25),
        PAUSED(15, 0, 5, 20, 25),
        IDLE(5, 0, 5),
        LEFT(30, 0, 10, 20),
        LEFT_WITHOUT_A_KEY(0),
        SUDDEN_DEATH(30, 0, 10, 20),
        SHORT_SUDDEN_DEATH(30, 0, 10, 20);

        final int secondsOfTyping;

        @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to it.
        private final int[] keysAt;

        Run(int secondsOfTyping, int... keysAt) {
            this.secondsOfTyping = secondsOfTyping;
            this.keysAt = keysAt;
        }
    }

    private final MadeUpLog log;
    private SchoolClass group;
    private int assignments;

    Schoolroom(MadeUpLog log) {
        this.log = log;
        var created = new ClassEvent.Created("7B", "CODE", TEACHER);
        group = new SchoolClass(StreamIds.random(StreamIds.CLASS), created);
        log.append(group.id(), created);
    }

    SchoolClass group() {
        return group;
    }

    void admit(String pupil) {
        append(new ClassEvent.PupilsAdded(List.of(pupil), TEACHER));
    }

    void remove(String pupil) {
        append(new ClassEvent.PupilRemoved(pupil, TEACHER));
    }

    /** As the classes do when they meet an erasure. */
    void forget(String pupil) {
        group = group.without(pupil);
    }

    String set(Targets targets) {
        String id = Assignment.idIn(group.id(), ++assignments);
        append(new ClassEvent.AssignmentSet(id, "Week " + assignments, TASK, targets, TEACHER));
        return id;
    }

    void amend(String assignment, Targets targets) {
        append(new ClassEvent.AssignmentAmended(assignment, "Amended", targets, TEACHER));
    }

    void allow(String assignment, String pupil, Allowance allowance) {
        append(new ClassEvent.AllowanceSet(assignment, pupil, allowance, TEACHER));
    }

    void withdraw(String assignment) {
        append(new ClassEvent.AssignmentWithdrawn(assignment, TEACHER));
    }

    void close() {
        append(new ClassEvent.Closed(TEACHER));
    }

    /** Begins a game, and types its keys. An attempt is practice. */
    String begin(String player, @Nullable String assignment, boolean practice, Run run) {
        String game = GameKind.TYPING.newId();
        TypingMode mode =
                run == Run.SUDDEN_DEATH || run == Run.SHORT_SUDDEN_DEATH ? TypingMode.SUDDEN_DEATH : TypingMode.TIMED;
        log.append(
                game,
                new TypingEvent.Started(
                        player,
                        mode,
                        MadeUpLog.THIRTY_SECONDS,
                        "a",
                        null,
                        practice,
                        null,
                        null,
                        null,
                        StartTyping.rules()));
        if (assignment != null) {
            log.append(game, new VariantEvent.Assigned(assignment));
        }
        for (int index = 0; index < run.keysAt.length; index++) {
            log.append(
                    game, new TypingEvent.KeyPressed(index, run.keysAt[index] * 1_000L, "a", "a", 0, KeyOutcome.RIGHT));
        }
        return game;
    }

    /** @return the moment of its end */
    Instant end(String game, Run run, double wpm, double accuracy) {
        var started = (TypingEvent.Started) log.stream(game).get(0).event();
        boolean left = run == Run.LEFT || run == Run.LEFT_WITHOUT_A_KEY;
        int rightWords = run == Run.SHORT_SUDDEN_DEATH ? 9 : 10;
        var result = new TypingResult(!left, 30_000, wpm, wpm, accuracy, 80, 0, rightWords, List.of(), List.of());
        boolean ranked = !started.practice() && run != Run.IDLE && run != Run.SHORT_SUDDEN_DEATH;
        log.append(
                game,
                left
                        ? new TypingEvent.Abandoned(started.player(), "left", result, "")
                        : new TypingEvent.Finished(started.player(), "time-up", result, ranked, ""));
        List<LoggedEvent> stream = log.stream(game);
        return stream.get(stream.size() - 1).time();
    }

    Gradebook gradebook(ReadSide side, Instant now) {
        return new Gradebooks(side.models, () -> now).of(group);
    }

    private void append(ClassEvent event) {
        log.append(group.id(), event);
        group = group.after(event);
    }
}
