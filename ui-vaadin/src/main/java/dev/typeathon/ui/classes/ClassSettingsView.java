package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.classes.ClassHeader.Tab;
import dev.typeathon.ui.frame.AdminParts;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Notices;
import dev.typeathon.ui.frame.Parts;
import java.util.List;

/** {@code /classes/{id}/settings}: a class's name, who sees its pupils, its teachers, and its end. */
@Route(value = "classes/:id/settings", layout = Frame.class)
@OpenTo(Audience.STAFF)
public final class ClassSettingsView extends ClassPage {
    private final transient ClassAdministration administration;
    private final transient Accounts accounts;

    ClassSettingsView(Classes classes, ClassAdministration administration, Accounts accounts) {
        super(classes, Tab.SETTINGS);
        this.administration = administration;
        this.accounts = accounts;
    }

    @Override
    Component content(SchoolClass group) {
        return Parts.box(
                "columns class-columns",
                Parts.box("stack", naming(group), privacy(group)),
                Parts.box("stack", teachers(group), closing(group)));
    }

    private Component naming(SchoolClass group) {
        var name = new TextField("Name");
        name.setValue(group.name());
        return Parts.card(
                "Name",
                new Form(
                        "Rename",
                        () -> {
                            administration.rename(group.id(), name.getValue(), staff());
                            done("The name is changed.");
                        },
                        name));
    }

    private Component privacy(SchoolClass group) {
        var membersOnly = new Checkbox("Keep these pupils from visitors", group.membersOnly());
        membersOnly.setHelperText("Only those who are logged in then see their profiles and their rows on the boards.");
        membersOnly.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                try {
                    administration.setVisibility(group.id(), change.getValue(), staff());
                } catch (RuntimeException notStored) {
                    membersOnly.setValue(change.getOldValue());
                    throw notStored;
                }
                Notices.done(
                        change.getValue()
                                ? "Visitors no longer see these pupils."
                                : "This class no longer keeps its pupils from visitors.");
            }
        });
        return Parts.card(
                "Privacy",
                membersOnly,
                Parts.text(
                        "muted",
                        "Marks and the games of assignments are always private to the pupil, their teachers and organisers."));
    }

    private Component teachers(SchoolClass group) {
        List<Account> teachers = People.byName(group.teachers(), accounts);
        Section card = Parts.card(
                "Teachers",
                teachers.isEmpty()
                        ? Parts.text("muted", "None yet, so only organisers run this class.")
                        : ClassParts.list(teachers.stream().map(teacher -> entry(group, teacher))));
        if (!staff().organiser()) {
            card.add(Parts.text("muted", "An organiser can add or remove a teacher."));
            return card;
        }
        var name = new TextField("Teacher's name");
        name.setHelperText("Make them a teacher first, under Admin → Players.");
        name.setAutocapitalize(Autocapitalize.NONE);
        card.add(new Form(
                "Add teacher",
                () -> {
                    Account teacher = accounts.requireNamed(name.getValue().strip());
                    administration.addTeacher(group.id(), teacher, staff());
                    done(teacher.name() + " runs this class.");
                },
                name));
        return card;
    }

    private Component entry(SchoolClass group, Account teacher) {
        NativeButton remove = AdminParts.rowButton("Remove", teacher.name(), () -> {
            administration.removeTeacher(group.id(), teacher.id(), staff());
            done(teacher.name() + " no longer runs this class.");
        });
        remove.setVisible(staff().organiser());
        return ClassParts.entry(
                new Span(teacher.name()),
                teacher.isStaff() ? List.of() : List.of(new Text("No longer a teacher")),
                remove);
    }

    private Component closing(SchoolClass group) {
        var confirmation = new TextField("To close it, type its name");
        var form = new Form(
                "Close for good",
                () -> {
                    if (!confirmation.getValue().strip().equals(group.name())) {
                        throw new Refusal("Type %s to close this class.".formatted(group.name()));
                    }
                    administration.close(group.id(), staff());
                    ClassParts.goTo("/classes");
                },
                confirmation);
        form.addClassName("grave");
        return Parts.card(
                "Close the class",
                Parts.text(
                        "muted",
                        "Its assignments and gradebook go, so download the gradebook first. Pupils keep their accounts and games%s."
                                .formatted(
                                        group.membersOnly()
                                                ? ", and this class no longer keeps them from visitors"
                                                : "")),
                form);
    }
}
