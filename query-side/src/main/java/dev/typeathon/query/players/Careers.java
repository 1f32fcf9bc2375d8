package dev.typeathon.query.players;

import dev.typeathon.events.players.NameKey;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameKinds;
import dev.typeathon.query.games.GameProjection;
import dev.typeathon.query.store.ReadModels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Queries about players. Each throws {@link Unavailable} when the read models are. */
public final class Careers {
    private final ReadModels models;
    private final GameKinds kinds;

    public Careers(ReadModels models, GameKinds kinds) {
        this.models = models;
        this.kinds = kinds;
    }

    /** Finds a player under any spelling of their name. */
    public Optional<Profile> profile(String name) {
        return models.readFresh(documents -> documents
                .find(StoredCareer.NAMES, NameKey.of(name))
                .flatMap(id -> documents.find(StoredCareer.SHELF, id))
                .map(stored -> stored.in(documents))
                .map(career -> new Profile(Objects.requireNonNullElse(career.name(), name), career, kinds, documents)));
    }

    /** The tally of a player or a guest, by id. */
    public <T> T tally(GameProjection<?, T> kind, String player) {
        return models.readFresh(
                documents -> kind.tally(documents, Career.of(documents, player).id()));
    }

    /** A page of a career's games, the latest first. */
    public Paged<Game<?>> history(Career career, Paging paging) {
        return models.read(documents -> {
            // Read again, since a page may hold its profile for longer than a generation lasts.
            List<String> ids = Career.of(documents, career.id()).games();
            int end = Math.max(0, ids.size() - paging.offset());
            var games = new ArrayList<>(kinds.find(documents, ids.subList(Math.max(0, end - paging.limit()), end)));
            Collections.reverse(games);
            return new Paged<>(games, ids.size());
        });
    }

    /** The document of a game that has ended. */
    public Optional<Game<?>> game(String id) {
        return models.readFresh(
                documents -> kinds.find(documents, List.of(id)).stream().findFirst());
    }
}
