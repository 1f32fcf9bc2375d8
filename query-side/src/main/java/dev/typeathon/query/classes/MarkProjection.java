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
import dev.typeathon.query.players.Career;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import dev.typeathon.query.typing.TypingProjection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Marks attempts at assignments. It reads the games' documents, so it comes after the projection of careers. */
public final class MarkProjection implements Projection {
    private static final TypingProjection TYPING = new TypingProjection();

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(Coursework.SHELF, Attempts.SHELF, Marks.SHELF);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        if (event instanceof GameEnded) {
            takeGame(batch, logged.stream());
        } else if (event instanceof Decision decision) {
            takeGame(batch, decision.game());
        } else if (event instanceof ClassEvent.Created) {
            batch.put(Coursework.SHELF, logged.stream(), Coursework.NONE);
        } else if (event instanceof ClassEvent change) {
            batch.find(Coursework.SHELF, logged.stream()).ifPresent(work -> take(batch, logged.stream(), work, change));
        } else if (event instanceof Erased erased
                && StreamIds.prefixOf(erased.player()).equals(StreamIds.PLAYER)) {
            erase(batch, erased.player());
        }
    }

    private static void take(Batch batch, String classId, Coursework work, ClassEvent event) {
        if (event instanceof ClassEvent.AssignmentSet set) {
            batch.put(Coursework.SHELF, classId, work.withAssignment(set.assignment(), set.targets()));
        } else if (event instanceof ClassEvent.AssignmentAmended amended) {
            batch.put(Coursework.SHELF, classId, work.withAssignment(amended.assignment(), amended.targets()));
            attemptsAt(batch, amended.assignment(), work)
                    .forEach((pupil, attempts) ->
                            mark(batch, amended.assignment(), pupil, attempts.mark(amended.targets())));
        } else if (event instanceof ClassEvent.AssignmentWithdrawn withdrawn) {
            batch.put(Coursework.SHELF, classId, work.withoutAssignment(withdrawn.assignment()));
            for (String pupil : attemptsAt(batch, withdrawn.assignment(), work).keySet()) {
                batch.delete(Attempts.SHELF, Attempts.idOf(withdrawn.assignment(), pupil));
                mark(batch, withdrawn.assignment(), pupil, Mark.NOT_STARTED);
            }
        } else if (event instanceof ClassEvent.AllowanceSet set) {
            // One that was decided just before the pupil's erasure can be stored just after it.
            if (Career.of(batch, set.player()).name() != null) {
                change(batch, set.assignment(), set.player(), attempts -> attempts.with(set.allowance()));
            }
        } else if (event instanceof ClassEvent.Closed) {
            work.pupils().forEach(pupil -> forget(batch, classId, work, pupil));
            batch.delete(Coursework.SHELF, classId);
        }
    }

    private static void takeGame(Batch batch, String id) {
        if (!TYPING.has(id)) {
            return;
        }
        batch.find(TYPING.games(), id).ifPresent(game -> {
            String assignment = game.detail().variants().assignment();
            if (assignment != null) {
                change(batch, assignment, game.player(), attempts -> attempts.with(Attempt.of(game)));
            }
        });
    }

    /** A game can outlast its assignment or its class, and then changes nothing. */
    private static void change(Batch batch, String assignment, String pupil, UnaryOperator<Attempts> change) {
        String classId = Assignment.classOf(assignment);
        Coursework work = batch.find(Coursework.SHELF, classId).orElse(Coursework.NONE);
        Targets targets = work.targets().get(assignment);
        if (targets == null) {
            return;
        }
        if (!work.pupils().contains(pupil)) {
            batch.put(Coursework.SHELF, classId, work.withPupil(pupil));
        }
        String id = Attempts.idOf(assignment, pupil);
        Attempts attempts = change.apply(batch.find(Attempts.SHELF, id).orElse(Attempts.NONE));
        batch.put(Attempts.SHELF, id, attempts);
        mark(batch, assignment, pupil, attempts.mark(targets));
    }

    private static void mark(Batch batch, String assignment, String pupil, Mark mark) {
        String id = Marks.idOf(Assignment.classOf(assignment), pupil);
        Marks marks = batch.find(Marks.SHELF, id).orElse(Marks.NONE);
        if (!marks.of(assignment).equals(mark)) {
            batch.put(Marks.SHELF, id, marks.with(assignment, mark));
        }
    }

    /** By pupil. It fetches their marks too, in one read rather than one for each. */
    private static Map<String, Attempts> attemptsAt(Batch batch, String assignment, Coursework work) {
        Map<String, Attempts> found =
                Keyed.find(batch, Attempts.SHELF, work.pupils(), pupil -> Attempts.idOf(assignment, pupil));
        Keyed.find(batch, Marks.SHELF, found.keySet(), pupil -> Marks.idOf(Assignment.classOf(assignment), pupil));
        return found;
    }

    private static void erase(Batch batch, String pupil) {
        batch.all(Coursework.SHELF).forEach((classId, work) -> {
            if (work.pupils().contains(pupil)) {
                forget(batch, classId, work, pupil);
                batch.put(Coursework.SHELF, classId, work.withoutPupil(pupil));
            }
        });
    }

    private static void forget(Batch batch, String classId, Coursework work, String pupil) {
        work.targets().keySet().forEach(assignment -> batch.delete(Attempts.SHELF, Attempts.idOf(assignment, pupil)));
        batch.delete(Marks.SHELF, Marks.idOf(classId, pupil));
    }
}
