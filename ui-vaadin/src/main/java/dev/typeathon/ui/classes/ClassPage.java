package dev.typeathon.ui.classes;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.classes.ClassHeader.Tab;
import dev.typeathon.ui.frame.Notices;

/** One tab of a class, for those who run it. */
abstract class ClassPage extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient Classes classes;
    private final Tab tab;
    private String id = "";
    private String name = "";

    ClassPage(Classes classes, Tab tab) {
        this.classes = classes;
        this.tab = tab;
        addClassName("page");
    }

    abstract Component content(SchoolClass group);

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        id = entry.getRouteParameters().get("id").orElse("");
        redraw();
    }

    @Override
    public String getPageTitle() {
        return name + " · Type-A-Thon";
    }

    /** As it is now. It refuses once the caller no longer runs it. */
    final SchoolClass group() {
        return classes.runBy(staff(), id);
    }

    final void done(String notice) {
        Notices.done(notice);
        redraw();
    }

    static Staff staff() {
        return Caller.current().staff();
    }

    private void redraw() {
        SchoolClass group = group();
        name = group.name();
        Component content = content(group);
        removeAll();
        add(new ClassHeader(group, tab), content);
    }
}
