package dev.typeathon.ui.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.LocalDays;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;

/** A due date as a script gives it. */
final class DueDates {
    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59, 59, 999_000_000);

    private DueDates() {}

    /** A time with its offset, or a day, which then lasts to its end on the server's clock. */
    static Instant parse(String due) {
        try {
            return due.contains(":")
                    ? OffsetDateTime.parse(due).toInstant()
                    : LocalDate.parse(due)
                            .atTime(END_OF_DAY)
                            .atZone(LocalDays.ZONE)
                            .toInstant();
        } catch (DateTimeParseException e) {
            throw missing();
        }
    }

    static Refusal missing() {
        return new Refusal(
                "\"due\" must be a day, such as 2027-01-15, or a time with its offset, such as 2027-01-15T16:00:00Z.");
    }
}
