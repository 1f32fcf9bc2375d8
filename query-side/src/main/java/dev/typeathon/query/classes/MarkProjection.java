package dev.typeathon.query.classes;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import dev.typeathon.query.typing.TypingDetail;
import dev.typeathon.query.typing.TypingProjection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** Marks attempts at assignments. It reads the games' documents, so it comes after the projection of careers. */
public final class MarkProjection implements Projection {
    private static final TypingProjection TYPING = new TypingProjection();

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(Coursework.SHELF, Enrolment.SHELF, Attempts.PAGES.shelf(), Attempts.SHELF, Marks.SHELF);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        if (event instanceof GameEnded) {
            withAttempt(batch, logged.stream(), (assignment, game) -> add(batch, assignment, game));
        } else if (event instanceof Decision decision) {
            withAttempt(
                    batch,
                    decision.game(),
                    (assignment, game) -> revise(
                            batch,
                            assignment,
                            game.player(),
                            (id, attempts) -> attempts.revised(batch, id, Attempt.of(game))));
        } else if (event instanceof ClassEvent.Created) {
            batch.put(Coursework.SHELF, logged.stream(), Coursework.NONE);
        } else if (event instanceof ClassEvent change) {
            batch.find(Coursework.SHELF, logged.stream()).ifPresent(work -> take(batch, logged.stream(), work, change));
        } else if (event instanceof Erased erased
                && StreamIds.prefixOf(erased.player()).equals(StreamIds.PLAYER)) {
            Enrolment.ofPupil(batch, erased.player()).forEach(enrolment -> forget(batch, enrolment));
        }
    }

    private static void take(Batch batch, String classId, Coursework work, ClassEvent event) {
        if (event instanceof ClassEvent.AssignmentSet set) {
            batch.put(Coursework.SHELF, classId, work.withAssignment(set.assignment(), set.targets()));
        } else if (event instanceof ClassEvent.AssignmentAmended amended) {
            batch.put(Coursework.SHELF, classId, work.withAssignment(amended.assignment(), amended.targets()));
            attemptsAt(batch, amended.assignment())
                    .forEach((pupil, attempts) -> mark(
                            batch,
                            amended.assignment(),
                            pupil,
                            attempts.mark(batch, Attempts.idOf(amended.assignment(), pupil), amended.targets())));
        } else if (event instanceof ClassEvent.AssignmentWithdrawn withdrawn) {
            batch.put(Coursework.SHELF, classId, work.withoutAssignment(withdrawn.assignment()));
            attemptsAt(batch, withdrawn.assignment()).forEach((pupil, attempts) -> {
                attempts.delete(batch, Attempts.idOf(withdrawn.assignment(), pupil));
                mark(batch, withdrawn.assignment(), pupil, Mark.NOT_STARTED);
            });
        } else if (event instanceof ClassEvent.AllowanceSet set) {
            // One that was decided just before the pupil's erasure can be stored just after it.
            if (Career.of(batch, set.player()).name() != null) {
                revise(batch, set.assignment(), set.player(), (id, attempts) -> attempts.with(set.allowance()));
            }
        } else if (event instanceof ClassEvent.Closed) {
            Enrolment.inClass(batch, classId).forEach(enrolment -> forget(batch, enrolment));
            batch.delete(Coursework.SHELF, classId);
        }
    }

    private static void withAttempt(Batch batch, String id, BiConsumer<String, Game<TypingDetail>> atAssignment) {
        if (!TYPING.has(id)) {
            return;
        }
        batch.find(TYPING.games(), id).ifPresent(game -> {
            String assignment = game.detail().variants().assignment();
            if (assignment != null) {
                atAssignment.accept(assignment, game);
            }
        });
    }

    /** It reads none of the earlier attempts, however many they are. */
    private static void add(Batch batch, String assignment, Game<TypingDetail> game) {
        String pupil = game.player();
        Attempt attempt = Attempt.of(game);
        targetsOf(batch, assignment).ifPresent(targets -> {
            Attempts attempts = change(batch, assignment, pupil, (id, before) -> before.plus(batch, id, attempt));
            Mark earlier = marksOf(batch, assignment, pupil).of(assignment);
            mark(batch, assignment, pupil, earlier.followedBy(attempts.markOf(List.of(attempt), targets)));
        });
    }

    private static void revise(
            Batch batch, String assignment, String pupil, BiFunction<String, Attempts, Attempts> revision) {
        targetsOf(batch, assignment).ifPresent(targets -> {
            Attempts attempts = change(batch, assignment, pupil, revision);
            mark(batch, assignment, pupil, attempts.mark(batch, Attempts.idOf(assignment, pupil), targets));
        });
    }

    /** A game can outlast its assignment or its class, and then changes nothing. */
    private static Optional<Targets> targetsOf(Batch batch, String assignment) {
        return batch.find(Coursework.SHELF, Assignment.classOf(assignment))
                .map(work -> work.targets().get(assignment));
    }

    private static Attempts change(
            Batch batch, String assignment, String pupil, BiFunction<String, Attempts, Attempts> change) {
        String id = Attempts.idOf(assignment, pupil);
        Optional<Attempts> before = batch.find(Attempts.SHELF, id);
        if (before.isEmpty()) {
            var enrolment = new Enrolment(Assignment.classOf(assignment), pupil);
            batch.put(Enrolment.SHELF, enrolment.id(), enrolment);
        }
        Attempts after = change.apply(id, before.orElse(Attempts.NONE));
        batch.put(Attempts.SHELF, id, after);
        return after;
    }

    private static void mark(Batch batch, String assignment, String pupil, Mark mark) {
        Marks marks = marksOf(batch, assignment, pupil);
        if (!marks.of(assignment).equals(mark)) {
            batch.put(Marks.SHELF, Marks.idOf(Assignment.classOf(assignment), pupil), marks.with(assignment, mark));
        }
    }

    private static Marks marksOf(Batch batch, String assignment, String pupil) {
        return batch.find(Marks.SHELF, Marks.idOf(Assignment.classOf(assignment), pupil))
                .orElse(Marks.NONE);
    }

    /** By pupil. It fetches their marks too, in one read rather than one for each. */
    private static Map<String, Attempts> attemptsAt(Batch batch, String assignment) {
        String classId = Assignment.classOf(assignment);
        List<String> pupils =
                Enrolment.inClass(batch, classId).stream().map(Enrolment::pupil).toList();
        Map<String, Attempts> found =
                Keyed.find(batch, Attempts.SHELF, pupils, pupil -> Attempts.idOf(assignment, pupil));
        Keyed.find(batch, Marks.SHELF, found.keySet(), pupil -> Marks.idOf(classId, pupil));
        return found;
    }

    private static void forget(Batch batch, Enrolment enrolment) {
        List<String> ids =
                batch.find(Coursework.SHELF, enrolment.classId()).orElse(Coursework.NONE).targets().keySet().stream()
                        .map(assignment -> Attempts.idOf(assignment, enrolment.pupil()))
                        .toList();
        batch.find(Attempts.SHELF, ids).forEach((id, attempts) -> attempts.delete(batch, id));
        batch.delete(Marks.SHELF, enrolment.id());
        batch.delete(Enrolment.SHELF, enrolment.id());
    }
}
