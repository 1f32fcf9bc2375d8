package dev.typeathon.ui.frame;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times as the server's clock shows them, which is the clock of the room in which a contest is held. */
public final class Moments {

    private static final DateTimeFormatter FORM = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm z", Locale.ENGLISH);

    private Moments() {}

    public static String spell(Instant moment) {
        return spell(moment, ZoneId.systemDefault());
    }

    /** On another clock, such as the reader's. */
    public static String spell(Instant moment, ZoneId zone) {
        return FORM.format(moment.atZone(zone));
    }
}
