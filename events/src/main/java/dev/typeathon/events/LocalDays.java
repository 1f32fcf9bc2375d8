package dev.typeathon.events;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** Days and weeks as the people at the server count them: in its time zone, and from Monday. */
public final class LocalDays {
    public static final ZoneId ZONE = ZoneId.systemDefault();

    private LocalDays() {}

    public static LocalDate dayOf(Instant moment) {
        return LocalDate.ofInstant(moment, ZONE);
    }

    /** The Monday that begins that week. */
    public static LocalDate weekOf(Instant moment) {
        return dayOf(moment).with(DayOfWeek.MONDAY);
    }
}
