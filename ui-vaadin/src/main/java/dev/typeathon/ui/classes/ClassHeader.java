package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Nav;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.frame.Listed;
import dev.typeathon.ui.frame.Parts;

/** A class's name, and the tabs of its teachers' pages. */
@StyleSheet("context://css/classes.css")
public final class ClassHeader extends Div {
    public enum Tab {
        ASSIGNMENTS("Assignments", ""),
        GRADEBOOK("Gradebook", "/gradebook"),
        PUPILS("Pupils", "/pupils"),
        SETTINGS("Settings", "/settings");

        private final String label;
        private final String path;

        Tab(String label, String path) {
            this.label = label;
            this.path = path;
        }

        public String pathOf(String classId) {
            return "/classes/" + classId + path;
        }
    }

    public ClassHeader(SchoolClass group, Tab open) {
        var tabs = new Nav();
        tabs.addClassName("tabs");
        tabs.setAriaLabel("Class");
        for (Tab tab : Tab.values()) {
            Anchor link = Parts.link(tab.pathOf(group.id()), tab.label);
            link.getElement().setAttribute("aria-current", tab == open ? "page" : "false");
            tabs.add(link);
        }
        addClassNames("stack", "class-header", "not-printed");
        add(new H1(group.name()), tabs);
        if (!group.leavers().isEmpty() && open != Tab.PUPILS) {
            add(Parts.box(
                    "class-notice",
                    new Text(Listed.count(group.leavers().size(), "pupils") + " left this class. "),
                    Parts.link(Tab.PUPILS.pathOf(group.id()), "See who")));
        }
    }
}
