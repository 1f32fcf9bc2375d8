package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.classes.ClassHeader.Tab;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code /assignments/{id}/amend}: one assignment, for its teachers. */
@Route(value = "assignments/:id/amend", layout = Frame.class)
@PageTitle("Assignment · Type-A-Thon")
@OpenTo(Audience.STAFF)
public final class AmendView extends Div implements BeforeEnterObserver {
    private final transient Assignments assignments;
    private final transient Accounts accounts;
    private final transient Site site;

    AmendView(Assignments assignments, Accounts accounts, Site site) {
        this.assignments = assignments;
        this.accounts = accounts;
        this.site = site;
        addClassName("page");
    }

    static String pathOf(Assignment assignment) {
        return ClassParts.pathOf(assignment) + "/amend";
    }

    static Component obstacle(Refusal why) {
        return Parts.text("problem", "Pupils cannot start it. " + why.onPage());
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        Assignment assignment = assignments.runBy(
                Caller.current().staff(), entry.getRouteParameters().get("id").orElse(""));
        SchoolClass group = assignments.classOf(assignment.id());
        String back = Tab.ASSIGNMENTS.pathOf(group.id());
        removeAll();
        add(
                new ClassHeader(group, Tab.ASSIGNMENTS),
                Parts.box(
                        "columns class-columns",
                        Parts.card("Change the assignment", form(assignment, back), withdrawal(assignment, back)),
                        Parts.box("stack", task(assignment), allowances(assignment, group))));
    }

    private Component form(Assignment assignment, String back) {
        var name = new TextField("Name");
        name.setValue(assignment.name());
        name.setHelperText("Attempts so far are judged again by the new date and targets.");
        var targets = new TargetFields(assignment.targets());
        return targets.form(
                "Save",
                () -> {
                    assignments.amend(
                            assignment.id(),
                            name.getValue(),
                            targets.targets(),
                            Caller.current().staff());
                    ClassParts.goTo(back);
                },
                name);
    }

    private Component withdrawal(Assignment assignment, String back) {
        NativeButton button = Parts.button(
                "Withdraw…",
                () -> ClassParts.confirm(
                        "Withdraw this assignment?",
                        "It leaves “To do” and the gradebook for good, with its marks. Pupils keep their games.",
                        "Withdraw",
                        () -> {
                            assignments.withdraw(
                                    assignment.id(), Caller.current().staff());
                            ClassParts.goTo(back);
                        }));
        button.addClassName("danger");
        return button;
    }

    private Component task(Assignment assignment) {
        Section card = Parts.card("What they type", new Paragraph(Wording.task(assignment.task())));
        if (assignment.task().text() != null) {
            card.add(Parts.text("assigned-text", assignment.task().text()));
        }
        assignments.obstacleTo(assignment).map(AmendView::obstacle).ifPresent(card::add);
        card.add(
                Parts.text("muted", "A link that you can give to the class:"),
                Parts.text("class-link", site.url() + ClassParts.pathOf(assignment)));
        return card;
    }

    private Component allowances(Assignment assignment, SchoolClass group) {
        Set<String> eased = assignment.allowances().keySet().stream()
                .filter(group.pupils()::contains)
                .collect(Collectors.toSet());
        return Parts.card(
                "Later dates and lower targets",
                Parts.text("muted", "To give a pupil these, open their cell in the gradebook."),
                ClassParts.list(People.byName(eased, accounts).stream()
                        .map(pupil -> ClassParts.entry(
                                new Span(pupil.name()), List.of(ClassParts.terms(assignment.targetsOf(pupil.id())))))));
    }
}
