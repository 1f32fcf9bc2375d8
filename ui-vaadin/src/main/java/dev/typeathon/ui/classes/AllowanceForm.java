package dev.typeathon.ui.classes;

import com.vaadin.flow.component.html.Div;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.Parts;
import java.util.function.Consumer;

/** Gives one pupil a later date or lower targets for one assignment, or takes that back. */
public final class AllowanceForm extends Div {
    /**
     * @param pupil the player's id
     * @param done runs once a change is stored
     */
    public AllowanceForm(Assignments assignments, Assignment assignment, String pupil, Runnable done) {
        var fields = new TargetFields(assignment.targetsOf(pupil));
        Consumer<Allowance> allow = allowance -> {
            assignments.allow(
                    assignment.id(), pupil, allowance, Caller.current().staff());
            done.run();
        };
        addClassName("form");
        getElement().setAttribute("data-fields", "Allowance");
        add(fields.form(
                "Save for this pupil", () -> allow.accept(Allowance.between(assignment.targets(), fields.targets()))));
        if (!assignment.allowanceOf(pupil).equals(Allowance.NONE)) {
            add(Parts.button("Same as the class", () -> allow.accept(Allowance.NONE)));
        }
    }
}
