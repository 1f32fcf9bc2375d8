package dev.typeathon.ui.classes;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import java.util.Map;
import java.util.TreeMap;

/**
 * An assignment as its teachers' scripts see it.
 *
 * @param allowances by the pupil's name
 */
record AssignmentSheet(
        String id,
        String name,
        @JsonUnwrapped Task task,
        @JsonUnwrapped Targets targets,
        Map<String, Allowance> allowances) {
    static AssignmentSheet of(Assignment assignment, SchoolClass group, Accounts accounts) {
        var allowances = new TreeMap<String, Allowance>();
        assignment
                .allowances()
                .forEach((pupil, allowance) -> accounts.withId(pupil)
                        .filter(account -> group.pupils().contains(pupil))
                        .ifPresent(account -> allowances.put(account.name(), allowance)));
        return new AssignmentSheet(
                assignment.id(), assignment.name(), assignment.task(), assignment.targets(), allowances);
    }
}
