package dev.typeathon.query.players;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A player or a guest, and their games.
 *
 * @param name none for a guest
 * @param registered the log position of the registration
 * @param games the ids of all their ended games, in finishing order
 * @param claimedBy the player who now has this guest's games
 */
public record Career(
        String id,
        @Nullable String name,
        long registered,
        @Nullable Instant since,
        boolean suspended,
        List<String> games,
        @Nullable String claimedBy) {

    static final Shelf<Career> SHELF = Shelf.of("careers", Career.class);

    /** From a name's {@link NameKey} to its player's id. */
    static final Shelf<String> NAMES = Shelf.of("names", String.class);

    /** The career that a player's or a guest's games go to. */
    public static Career of(Documents documents, String id) {
        Career career = stored(documents, id);
        return career.claimedBy == null ? career : stored(documents, career.claimedBy);
    }

    static Career stored(Documents documents, String id) {
        return documents.find(SHELF, id).orElseGet(() -> blank(id));
    }

    static Career blank(String id) {
        return new Career(id, null, 0, null, false, List.of(), null);
    }

    Career registeredAt(LoggedEvent registration) {
        return new Career(id, name, registration.position(), registration.time(), suspended, games, claimedBy);
    }

    Career withName(String changed) {
        return new Career(id, changed, registered, since, suspended, games, claimedBy);
    }

    Career withSuspension(boolean changed) {
        return new Career(id, name, registered, since, changed, games, claimedBy);
    }

    Career withGames(List<String> changed) {
        return new Career(id, name, registered, since, suspended, changed, claimedBy);
    }

    Career plus(List<String> more) {
        return withGames(Stream.concat(games.stream(), more.stream()).toList());
    }

    Career handedTo(String player) {
        return new Career(id, null, 0, null, false, List.of(), player);
    }
}
