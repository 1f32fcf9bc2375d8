package dev.typeathon.command.contests;

import java.time.Instant;
import java.util.List;

/** Moments at which a stream is to be looked at again. They outlive a crash, and every node sees them. */
public interface Deadlines {
    record Deadline(String stream, Instant due) {}

    /** Adding one twice changes nothing. It never falls due early. */
    void add(Deadline deadline);

    List<Deadline> dueAt(Instant now);

    void remove(Deadline deadline);
}
