package dev.typeathon.command.players;

import dev.typeathon.command.Command;
import dev.typeathon.events.players.Preferences;

/** The reply is all of the player's settings, as they then stand. */
public record ChangePreferences(@Override String stream, PreferenceChange change) implements Command<Preferences> {}
