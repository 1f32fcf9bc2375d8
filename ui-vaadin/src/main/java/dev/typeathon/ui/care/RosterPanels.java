package dev.typeathon.ui.care;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.rosters.ClassEnrolment;
import dev.typeathon.ui.access.Site;
import org.jspecify.annotations.Nullable;

/** The upload of a roster, for any page of teachers or organisers. */
@SpringComponent
public class RosterPanels {
    private final ClassEnrolment enrolment;
    private final Site site;

    RosterPanels(ClassEnrolment enrolment, Site site) {
        this.enrolment = enrolment;
        this.site = site;
    }

    /**
     * @param classId that of the class for all its students; none for those that its class column names
     * @param done runs once they are in. It must leave the panel on the page, which then holds the only copy of the slips.
     */
    public Component forClass(@Nullable String classId, Runnable done) {
        return new RosterPanel(enrolment, site, classId, done);
    }
}
