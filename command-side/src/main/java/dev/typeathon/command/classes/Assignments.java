package dev.typeathon.command.classes;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassCommand.Allow;
import dev.typeathon.command.classes.ClassCommand.Amend;
import dev.typeathon.command.classes.ClassCommand.SetAssignment;
import dev.typeathon.command.classes.ClassCommand.Withdraw;
import dev.typeathon.command.players.Staff;
import dev.typeathon.command.typing.Drills;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.TypingGames;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.VariantEvent.Assigned;
import dev.typeathon.events.typing.Variants;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Setting assignments, and attempting them. */
public final class Assignments {
    private final Commands commands;
    private final Classes classes;
    private final TypingGames typing;

    public Assignments(Commands commands, Classes classes, TypingGames typing) {
        this.commands = commands;
        this.classes = classes;
        this.typing = typing;
    }

    /** @return the new assignment's id */
    public String set(String classId, String name, TextRequest request, Targets targets, Staff staff) {
        classes.runBy(staff, classId);
        return commands.send(new SetAssignment(classId, name, taskOf(request), targets, staff));
    }

    public void amend(String id, String name, Targets targets, Staff staff) {
        commands.send(new Amend(Assignment.classOf(id), id, name, targets, staff));
    }

    public void withdraw(String id, Staff staff) {
        commands.send(new Withdraw(Assignment.classOf(id), id, staff));
    }

    public void allow(String id, String pupil, Allowance allowance, Staff staff) {
        commands.send(new Allow(Assignment.classOf(id), id, pupil, allowance, staff));
    }

    /** The assignment, for its class's teachers and organisers. It refuses anyone else. */
    public Assignment runBy(Staff staff, String id) {
        SchoolClass group = classOf(id);
        staff.mustRun(group);
        return group.assignment(id).orElseThrow(AssignmentRules::noSuchAssignment);
    }

    public SchoolClass classOf(String id) {
        return classes.find(Assignment.classOf(id)).orElseThrow(AssignmentRules::noSuchAssignment);
    }

    /** The assignment, for a pupil who has been set it. It refuses anyone else. */
    public Assignment setFor(String pupil, String id) {
        SchoolClass group = classOf(id);
        if (!group.pupils().contains(pupil)) {
            throw Refusal.forbidden("This assignment is for the pupils of its class.");
        }
        return group.assignment(id).orElseThrow(AssignmentRules::noSuchAssignment);
    }

    /**
     * Starts a game on a fresh text. It is private, and is practice, since a rank would make its figures public.
     *
     * @param mistyped the words of a correction game; the teacher will see them, so none from private games
     * @param forms how the pupil's keys have gone, for a drill of their weakest
     */
    public StartTyping attempt(
            String id, String pupil, Supplier<Map<String, Integer>> mistyped, Supplier<Map<String, KeyForm>> forms) {
        TextRequest request = requestFor(setFor(pupil, id).task());
        Exercise exercise;
        try {
            exercise = typing.compose(request, mistyped, forms);
        } catch (Refusal obstacle) {
            throw Refusal.conflict("This assignment cannot be started, so tell your teacher. " + obstacle.onPage());
        }
        return typing.begin(StartTyping.alone(pupil, exercise.asPractice().with(new Assigned(id))), true);
    }

    /** Why no attempt can be started, if that is so: its pack may have been retired since it was set. */
    public Optional<Refusal> obstacleTo(Assignment assignment) {
        try {
            typing.compose(requestFor(assignment.task()), Map::of);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal);
        }
    }

    private static TextRequest requestFor(Task task) {
        return new TextRequest(
                task.mode(),
                task.seconds(),
                task.punctuation(),
                task.words(),
                task.length(),
                task.pack(),
                task.text(),
                task.numbers(),
                task.keys());
    }

    /** Tries the request out, and keeps only the settings that its mode has, with their defaults filled in. */
    private Task taskOf(TextRequest request) {
        Exercise trial = typing.compose(request, Map::of);
        TypingSettings settings = trial.settings();
        return new Task(
                Objects.requireNonNull(request.mode()),
                settings.seconds(),
                settings.punctuation() ? true : null,
                settings.words(),
                trial.mode() == TypingMode.QUOTE && request.length() != null ? settings.length() : null,
                settings.pack(),
                trial.mode() == TypingMode.CUSTOM ? trial.text() : null,
                Variants.of(trial.variants()).numbers() ? true : null,
                Drills.MODE.equals(request.mode()) ? request.keys() : null);
    }
}
