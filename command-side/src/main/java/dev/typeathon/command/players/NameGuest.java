package dev.typeathon.command.players;

import dev.typeathon.command.Command;
import org.jspecify.annotations.Nullable;

/**
 * Says what a guest is called in races among friends.
 *
 * @param stream the guest's id
 * @param name none keeps the one that they have, if any
 */
public record NameGuest(@Override String stream, @Nullable PlayerName name) implements Command<Void> {}
