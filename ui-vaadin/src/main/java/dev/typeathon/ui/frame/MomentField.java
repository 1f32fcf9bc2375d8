package dev.typeathon.ui.frame;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.datepicker.DatePicker.DatePickerI18n;
import com.vaadin.flow.component.datetimepicker.DateTimePicker;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A day and a time on the reader's own clock. */
public final class MomentField extends DateTimePicker {
    private ZoneId zone = ZoneId.systemDefault();
    private @Nullable Instant given;

    public MomentField(String label) {
        super(label);
        // A 24-hour clock, and a date that no country reads the other way round.
        setLocale(Locale.UK);
        setDatePickerI18n(new DatePickerI18n().setDateFormat("yyyy-MM-dd"));
        setStep(Duration.ofMinutes(15));
        UI.getCurrent().getPage().retrieveExtendedClientDetails(browser -> takeZone(browser.getTimeZoneId()));
    }

    public void setMoment(Instant moment) {
        given = moment;
        setValue(onClock(moment));
    }

    /** Left as it was set, it keeps the seconds that it does not show. */
    public Optional<Instant> moment() {
        return showsGiven()
                ? Optional.ofNullable(given)
                : getOptionalValue().map(time -> time.atZone(zone).toInstant());
    }

    private boolean showsGiven() {
        return given != null && onClock(given).equals(getValue());
    }

    private LocalDateTime onClock(Instant moment) {
        return LocalDateTime.ofInstant(moment, zone).truncatedTo(ChronoUnit.MINUTES);
    }

    private void takeZone(@Nullable String id) {
        boolean untouched = showsGiven();
        try {
            zone = ZoneId.of(String.valueOf(id));
        } catch (DateTimeException unknownToJava) {
            zone = ZoneId.systemDefault();
        }
        if (untouched && given != null) {
            setMoment(given);
        }
        if (getHelperText() == null) {
            setHelperText("Times are in " + zone + ".");
        }
    }
}
