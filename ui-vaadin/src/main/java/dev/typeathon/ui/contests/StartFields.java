package dev.typeathon.ui.contests;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.contests.Window;
import dev.typeathon.ui.frame.MomentField;
import dev.typeathon.ui.frame.Parts;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A live start, or a window of time on the organiser's own clock. */
final class StartFields extends Div {
    private static final String LIVE = "Live race";
    private static final String WINDOW = "Window of time";

    private final RadioButtonGroup<String> kind = new RadioButtonGroup<>("Start", LIVE, WINDOW);
    private final MomentField opens = new MomentField("Opens");
    private final MomentField closes = new MomentField("Closes");

    StartFields() {
        Div window = Parts.box("contest-window", opens, closes);
        window.setVisible(false);
        kind.setValue(LIVE);
        kind.addValueChangeListener(change -> window.setVisible(isWindow()));
        opens.setHelperText("Empty for at once.");
        add(kind, window);
    }

    /** None for a live race. */
    @Nullable
    Window window(Instant now) {
        if (!isWindow()) {
            return null;
        }
        if (opens.isInvalid()) {
            throw new Refusal("Choose both the day and the time at which the window opens, or neither.");
        }
        if (closes.isEmpty()) {
            throw new Refusal("Choose the day and the time at which the window closes.");
        }
        return new Window(opens.moment().orElse(now), closes.moment().orElseThrow());
    }

    private boolean isWindow() {
        return WINDOW.equals(kind.getValue());
    }
}
