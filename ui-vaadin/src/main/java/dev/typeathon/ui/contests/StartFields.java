package dev.typeathon.ui.contests;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.datepicker.DatePicker.DatePickerI18n;
import com.vaadin.flow.component.datetimepicker.DateTimePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.contests.Window;
import dev.typeathon.ui.frame.Parts;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A live start, or a window of time on the organiser's own clock. */
final class StartFields extends Div {
    private static final String LIVE = "Live race";
    private static final String WINDOW = "Window of time";

    private final RadioButtonGroup<String> kind = new RadioButtonGroup<>("Start", LIVE, WINDOW);
    private final DateTimePicker opens = new DateTimePicker("Opens");
    private final DateTimePicker closes = new DateTimePicker("Closes");
    private ZoneId zone = ZoneId.systemDefault();

    StartFields() {
        Div window = Parts.box("contest-window", opens, closes);
        window.setVisible(false);
        kind.setValue(LIVE);
        kind.addValueChangeListener(change -> window.setVisible(isWindow()));
        opens.setHelperText("Empty for at once.");
        for (DateTimePicker picker : List.of(opens, closes)) {
            // A 24-hour clock, and a date that no country reads the other way round.
            picker.setLocale(Locale.UK);
            picker.setDatePickerI18n(new DatePickerI18n().setDateFormat("yyyy-MM-dd"));
            picker.setStep(Duration.ofMinutes(15));
        }
        UI.getCurrent().getPage().retrieveExtendedClientDetails(browser -> takeZone(browser.getTimeZoneId()));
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
        return new Window(opens.isEmpty() ? now : instant(opens.getValue()), instant(closes.getValue()));
    }

    private boolean isWindow() {
        return WINDOW.equals(kind.getValue());
    }

    private Instant instant(LocalDateTime time) {
        return time.atZone(zone).toInstant();
    }

    private void takeZone(@Nullable String id) {
        try {
            zone = ZoneId.of(String.valueOf(id));
        } catch (DateTimeException unknownToJava) {
            zone = ZoneId.systemDefault();
        }
        closes.setHelperText("Times are in " + zone + ".");
    }
}
