package dev.typeathon.query.games;

import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The projections of all kinds of game, for the work that does not care which kind it meets. */
public record GameKinds(List<GameProjection<?, ?>> all) {
    public Optional<GameProjection<?, ?>> of(String game) {
        return all.stream().filter(kind -> kind.has(game)).findFirst();
    }

    public List<Shelf<?>> shelves() {
        return all.stream()
                .flatMap(kind -> Stream.<Shelf<?>>of(kind.games(), kind.tallies()))
                .toList();
    }

    /** The documents of games of any kinds, in finishing order. */
    public List<Game<?>> find(Documents documents, Collection<String> ids) {
        var games = new ArrayList<Game<?>>();
        all.forEach(kind ->
                games.addAll(documents.find(kind.games(), only(kind, ids)).values()));
        games.sort(Comparator.comparingLong(Game::position));
        return games;
    }

    public static List<String> only(GameProjection<?, ?> kind, Collection<String> ids) {

        return ids.stream().filter(kind::has).toList();
    }
}
