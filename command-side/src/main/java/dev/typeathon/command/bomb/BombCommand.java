package dev.typeathon.command.bomb;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import org.jspecify.annotations.Nullable;

/** The requests that only the bomb game takes. {@link BombGames} sends them. */
interface BombCommand {
    /** @param pack the code pack, or none for the default */
    record Start(
            @Override String stream,
            String player,
            @Nullable String pack) implements Command<NewBombGame> {}

    record Load(@Override String stream, String player, SaveShelved save) implements Command<NewBombGame> {}

    /** Replies with what is to go into a save slot. */
    record Save(@Override String stream, Actor actor, SaveName name, int from) implements Command<SaveShelved> {}

    record StoreSave(@Override String stream, SaveShelved save) implements Command<Void> {}
}
