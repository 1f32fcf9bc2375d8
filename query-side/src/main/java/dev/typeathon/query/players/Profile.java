package dev.typeathon.query.players;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.games.GameKinds;
import dev.typeathon.query.store.Documents;
import java.util.EnumMap;
import java.util.Map;

/** A registered player, with their tally of every kind of game, all read from one generation. */
public final class Profile {
    private final String name;
    private final Career career;
    private final Map<GameKind, Object> tallies = new EnumMap<>(GameKind.class);

    Profile(String name, Career career, GameKinds kinds, Documents documents) {
        this.name = name;
        this.career = career;
        kinds.all().forEach(kind -> tallies.put(kind.kind(), kind.tally(documents, career.id())));
    }

    public String name() {
        return name;
    }

    public Career career() {
        return career;
    }

    /** The tally of the kind of game that keeps this type. */
    public <T> T tally(Class<T> type) {
        return tallies.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }
}
