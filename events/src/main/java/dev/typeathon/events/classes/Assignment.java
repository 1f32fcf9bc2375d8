package dev.typeathon.events.classes;

import dev.typeathon.events.classes.ClassEvent.AssignmentAmended;
import java.util.HashMap;
import java.util.Map;

/**
 * An assignment as it now stands.
 *
 * @param allowances by pupil
 */
public record Assignment(String id, String name, Task task, Targets targets, Map<String, Allowance> allowances) {
    /** An assignment's id holds that of its class, so that it leads to the stream. */
    public static String idIn(String classId, int number) {
        return classId + "-" + number;
    }

    public static String classOf(String assignment) {
        return assignment.substring(0, Math.max(0, assignment.lastIndexOf('-')));
    }

    public Allowance allowanceOf(String pupil) {
        return allowances.getOrDefault(pupil, Allowance.NONE);
    }

    public Targets targetsOf(String pupil) {
        return allowanceOf(pupil).eases(targets);
    }

    public Assignment after(AssignmentAmended amended) {
        return new Assignment(id, amended.name(), task, amended.targets(), allowances);
    }

    public Assignment with(String pupil, Allowance allowance) {
        var changed = new HashMap<>(allowances);
        changed.put(pupil, allowance);
        changed.remove(pupil, Allowance.NONE);
        return new Assignment(id, name, task, targets, Map.copyOf(changed));
    }
}
