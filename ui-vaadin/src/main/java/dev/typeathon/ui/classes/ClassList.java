package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.care.RosterPanels;
import dev.typeathon.ui.classes.ClassHeader.Tab;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;
import java.util.List;

/** The classes that the caller runs, and the two ways to a new one. */
@StyleSheet("context://css/classes.css")
final class ClassList extends Div {
    private final transient Classes classes;
    private final transient Accounts accounts;
    private final Div list = new Div();

    ClassList(Classes classes, ClassAdministration administration, Accounts accounts, RosterPanels rosters) {
        this.classes = classes;
        this.accounts = accounts;
        var name = new TextField("Name");
        var form = new Form(
                "Create class",
                () -> ClassParts.goTo(Tab.PUPILS.pathOf(administration
                        .create(name.getValue(), Caller.current().staff())
                        .id())),
                name);
        addClassName("stack");
        add(
                Parts.box(
                        "columns class-columns not-printed",
                        Parts.card(Caller.current().organiser() ? "All classes" : "Your classes", list),
                        Parts.card(
                                "New class",
                                Parts.text(
                                        "muted",
                                        "Pupils join it with a code. Or upload a roster below: its class or section column makes the classes."),
                                form)),
                rosters.forClass(null, this::list));
        list();
    }

    private void list() {
        Staff staff = Caller.current().staff();
        List<SchoolClass> own = classes.runBy(staff);
        list.removeAll();
        list.add(
                own.isEmpty()
                        ? Parts.empty("No class yet", "Give one a name, or upload a roster.")
                        : ClassParts.list(own.stream().map(group -> entry(group, staff))));
    }

    private Component entry(SchoolClass group, Staff staff) {
        String about = Listed.count(group.pupils().size(), "pupils") + " · "
                + Listed.count(group.assignments().size(), "assignments");
        if (staff.organiser() && !group.teachers().isEmpty()) {
            about += " · " + String.join(", ", People.names(group.teachers(), accounts));
        }
        Anchor gradebook = Parts.link(Tab.GRADEBOOK.pathOf(group.id()), "Gradebook");
        gradebook.setAriaLabel("Gradebook of " + group.name());
        return ClassParts.entry(
                Parts.link(Tab.ASSIGNMENTS.pathOf(group.id()), group.name()), List.of(new Text(about)), gradebook);
    }
}
