package dev.typeathon.command.bomb;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts, saves and loads bomb games. It reads only the log, so all of it works while the read models are down. */
public final class BombGames {
    private final Commands commands;
    private final EventLog log;

    public BombGames(Commands commands, EventLog log) {
        this.commands = commands;
        this.log = log;
    }

    /** @param pack the code pack, or none for the default */
    public NewBombGame start(Actor actor, @Nullable String pack) {
        return commands.send(new BombCommand.Start(GameKind.BOMB.newId(), actor.id(), pack));
    }

    /** @param save the name of a save to go on from, whose own codes then take the place of any pack */
    public NewBombGame startOrLoad(Actor actor, @Nullable String pack, @Nullable String save) {
        return save == null ? start(actor, pack) : load(actor, save);
    }

    public NewBombGame load(Actor actor, String name) {
        SaveShelved save = slotsOf(actor).named(name).orElseThrow(() -> Refusal.unknown("No such file"));
        return commands.send(new BombCommand.Load(GameKind.BOMB.newId(), actor.id(), save));
    }

    /**
     * Saves a paused game.
     *
     * @param from the number of keys that the page has sent
     * @param overwrite whether it may take the place of a save with the same name
     */
    public SaveShelved save(Actor actor, String game, SaveName name, int from, boolean overwrite) {
        SaveSlots slots = slotsOf(actor);
        // Asked first, so that the game does not record a save for which there is then no slot.
        slots.mustHaveRoomFor(name.text());
        if (!overwrite) {
            slots.mustNotHave(name.text());
        }
        SaveShelved save = commands.send(new BombCommand.Save(game, actor, name, from));
        commands.send(new BombCommand.StoreSave(SaveSlots.streamOf(actor.id()), save));
        return save;
    }

    /** The latest first. */
    public List<SaveShelved> savesOf(Actor actor) {
        return slotsOf(actor).latestFirst();
    }

    /** A player's own saves together with those that they made as a guest. */
    private SaveSlots slotsOf(Actor actor) {
        var slots = new SaveSlots();
        Stream.concat(Stream.of(actor.id()), actor.guests().stream())
                .flatMap(player -> log.stream(SaveSlots.streamOf(player)).stream())
                .sorted(Comparator.comparingLong(LoggedEvent::position))
                .forEach(logged -> slots.evolve((SaveShelved) logged.event()));
        return slots;
    }
}
