package dev.typeathon.ui.classes;

import com.vaadin.flow.component.textfield.TextField;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.LocalDays;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.ui.frame.Form;
import dev.typeathon.ui.frame.MomentField;
import dev.typeathon.ui.frame.Parts;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A due date, and perhaps a least speed and accuracy. */
final class TargetFields {
    private final MomentField due = new MomentField("Due");
    private final TextField wpm = new TextField("Least speed (WPM)");
    private final TextField accuracy = new TextField("Least accuracy (%)");

    /** For a new assignment: due at the end of the same day next week. */
    TargetFields(Instant now) {
        due.setValue(LocalDays.dayOf(now).plusWeeks(1).atTime(23, 59));
    }

    TargetFields(Targets shown) {
        due.setMoment(shown.due());
        wpm.setValue(shown.wpm() == null ? "" : Wording.number(shown.wpm()));
        accuracy.setValue(shown.accuracy() == null ? "" : Wording.number(shown.accuracy()));
    }

    /** A form of the given fields, and then these. */
    Form form(String button, Runnable action, TextField... first) {
        var form = new Form(
                button,
                action,
                Stream.concat(Stream.of(first), Stream.of(wpm, accuracy)).toArray(TextField[]::new));
        wpm.setPlaceholder("Any");
        accuracy.setPlaceholder("Any");
        due.setWidthFull();
        form.addComponentAtIndex(first.length, Parts.box("field-grid", wpm, accuracy));
        form.addComponentAtIndex(first.length, due);
        return form;
    }

    Targets targets() {
        Instant moment = due.moment().orElseThrow(() -> new Refusal("Choose the day and the time at which it is due."));
        return new Targets(moment, number(wpm, "speed"), number(accuracy, "accuracy"));
    }

    private static @Nullable Double number(TextField field, String what) {
        String typed = field.getValue().replace("%", "").replace(',', '.').strip();
        if (typed.isEmpty()) {
            return null;
        }
        if (!typed.matches("\\d{1,20}(\\.\\d{1,20})?")) {
            throw new Refusal("The least %s must be a number, or be left empty.".formatted(what));
        }
        return Double.valueOf(typed);
    }
}
