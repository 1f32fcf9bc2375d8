package dev.typeathon.ui.frame;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import java.util.List;

/** The first page of {@code /admin}: the sections' warnings, and then their tasks. */
final class AdminStart extends Div {
    AdminStart(List<AdminSection> sections) {
        addClassName("stack");
        Div tasks = Parts.box("admin-tasks");
        for (AdminSection section : sections) {
            String address = AdminView.addressOf(section.title());
            section.warnings().forEach(warning -> add(warning(warning, address)));
            section.tasks().forEach(task -> tasks.add(task(task, address)));
        }
        add(new H2("What would you like to do?"), tasks);
    }

    private static Div warning(String sentence, String address) {
        Div warning = Parts.box("admin-warning", new Span(sentence + " "), Parts.link(address, "See why"));
        warning.getElement().setAttribute("role", "alert");
        return warning;
    }

    private static Div task(AdminSection.Task task, String address) {
        Anchor link = Parts.link(address, task.label());
        Div card = Parts.box("card admin-task", link, Parts.text("muted", task.advice()));
        card.setClassName("waiting", task.waiting());
        return card;
    }
}
