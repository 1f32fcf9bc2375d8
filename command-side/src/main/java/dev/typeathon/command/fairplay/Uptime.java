package dev.typeathon.command.fairplay;

import dev.typeathon.command.CommandResource;
import java.time.Instant;

/** The server's record of its own outages, during which keys had to wait. */
public interface Uptime extends CommandResource {

    /** When the server was last down, starting or unable to store. If it still is, now. */
    Instant since();
}
