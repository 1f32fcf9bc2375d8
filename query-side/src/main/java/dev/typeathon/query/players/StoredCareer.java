package dev.typeathon.query.players;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.LongList;
import dev.typeathon.query.store.Pages;
import dev.typeathon.query.store.Shelf;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The document of a {@link Career}. It holds only the latest games, so its size does not depend on their number. */
record StoredCareer(
        String id,
        @Nullable String name,
        long registered,
        @Nullable Instant since,
        boolean suspended,
        LongList<String> games,
        @Nullable String claimedBy) {
    static final Shelf<StoredCareer> SHELF = Shelf.of("careers", StoredCareer.class);
    static final Pages<String> GAMES = new Pages<>("career-pages", String.class);

    /** From a name's {@link NameKey} to its player's id. */
    static final Shelf<String> NAMES = Shelf.of("names", String.class);

    /** The one that a player's or a guest's games go to. */
    static StoredCareer of(Documents documents, String id) {
        StoredCareer career = under(documents, id);
        return career.claimedBy == null ? career : under(documents, career.claimedBy);
    }

    static StoredCareer under(Documents documents, String id) {
        return documents
                .find(SHELF, id)
                .orElseGet(() -> new StoredCareer(id, null, 0, null, false, LongList.empty(), null));
    }

    @JsonProperty
    int gamesStarted() {
        return games.size();
    }

    Career in(Documents documents) {
        return new Career(id, name, registered, since, suspended, gamesIn(documents), claimedBy);
    }

    List<String> gamesIn(Documents documents) {
        return GAMES.view(documents, id, games);
    }

    StoredCareer registeredAt(LoggedEvent registration) {
        return new StoredCareer(id, name, registration.position(), registration.time(), suspended, games, claimedBy);
    }

    StoredCareer withName(String changed) {
        return new StoredCareer(id, changed, registered, since, suspended, games, claimedBy);
    }

    StoredCareer withSuspension(boolean changed) {
        return new StoredCareer(id, name, registered, since, changed, games, claimedBy);
    }

    StoredCareer withGames(LongList<String> changed) {
        return new StoredCareer(id, name, registered, since, suspended, changed, claimedBy);
    }

    StoredCareer handedTo(String player) {
        return new StoredCareer(id, null, 0, null, false, LongList.empty(), player);
    }
}
