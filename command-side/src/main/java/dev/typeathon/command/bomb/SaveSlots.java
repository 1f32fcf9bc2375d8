package dev.typeathon.command.bomb;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import dev.typeathon.events.players.NameKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One player's saves: the latest under each name. */
final class SaveSlots {
    static final int MOST_SAVES = 50;

    private final Map<String, SaveShelved> byName = new LinkedHashMap<>();

    static String streamOf(String player) {
        return StreamIds.derived(StreamIds.SAVES, player);
    }

    void mustHaveRoomFor(String name) {
        if (byName.size() >= MOST_SAVES && named(name).isEmpty()) {
            throw new Refusal("You have %d saves, which is the most. Overwrite one of them.".formatted(MOST_SAVES));
        }
    }

    void mustNotHave(String name) {
        named(name).ifPresent(save -> {
            throw new Refusal(
                    Refusal.Kind.CONFLICT, "You have a save named %s.".formatted(save.name()), Map.of("taken", true));
        });
    }

    void evolve(SaveShelved save) {
        String key = NameKey.of(save.name());
        // Removed first, so that the order stays that of the latest saving.
        byName.remove(key);
        byName.put(key, save);
    }

    Optional<SaveShelved> named(String name) {
        return Optional.ofNullable(byName.get(NameKey.of(name)));
    }

    List<SaveShelved> latestFirst() {
        var saves = new ArrayList<>(byName.values());
        Collections.reverse(saves);
        return saves;
    }
}
