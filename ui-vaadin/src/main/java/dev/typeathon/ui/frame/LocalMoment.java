package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import java.time.Instant;

/** A day and a time, which the browser spells on its own clock. */
@Tag("local-moment")
@JsModule("context://js/page/local-moment.js")
public final class LocalMoment extends Component {
    public LocalMoment(Instant moment) {
        getElement().setAttribute("data-millis", String.valueOf(moment.toEpochMilli()));
    }

    /** Only its day and month. */
    public static LocalMoment dayOf(Instant moment) {
        var day = new LocalMoment(moment);
        day.getElement().setAttribute("data-day", true);
        return day;
    }
}
