package dev.typeathon.command.games;

import dev.typeathon.command.Command;
import java.time.Instant;

/**
 * Tells a game that its round has ended. It stays open to keys that were typed before that. The reply is true if it is
 * still running and no such keys could finish it.
 */
public record CutOffGame(@Override String stream, Instant at, String reason) implements Command<Boolean> {}
