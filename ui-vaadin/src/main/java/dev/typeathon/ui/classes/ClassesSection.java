package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.ui.care.RosterPanels;
import dev.typeathon.ui.frame.AdminSection;
import java.util.List;
import org.springframework.core.annotation.Order;

/** {@code /admin/classes}: an organiser's way to the classes. */
@SpringComponent
@Order(19)
class ClassesSection implements AdminSection {
    private final Classes classes;
    private final ClassAdministration administration;
    private final Accounts accounts;
    private final RosterPanels rosters;

    ClassesSection(Classes classes, ClassAdministration administration, Accounts accounts, RosterPanels rosters) {
        this.classes = classes;
        this.administration = administration;
        this.accounts = accounts;
        this.rosters = rosters;
    }

    @Override
    public String title() {
        return "Classes";
    }

    @Override
    public List<AdminSection.Task> tasks() {
        return List.of(new AdminSection.Task(
                "Run classes", "Set assignments, read the gradebooks, and give each class its teachers."));
    }

    @Override
    public Component content() {
        return new ClassList(classes, administration, accounts, rosters);
    }
}
