package dev.typeathon.command.bomb;

import dev.typeathon.command.Command;
import java.time.Instant;
import java.util.Optional;

/**
 * Ends a game in a bomb round whose page has gone silent, with the score that its stored keys give. The reply is when
 * to send this again, if the game is still running.
 */
public record EndIfOverdue(@Override String stream) implements Command<Optional<Instant>> {}
