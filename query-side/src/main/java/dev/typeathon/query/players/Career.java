package dev.typeathon.query.players;

import dev.typeathon.query.store.Documents;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player or a guest, and their games.
 *
 * @param name none for a guest
 * @param registered the log position of the registration
 * @param games the ids of all their ended games, in finishing order. The earlier ones are read only when they are asked for.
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

    /** The career that a player's or a guest's games go to. */
    public static Career of(Documents documents, String id) {
        return StoredCareer.of(documents, id).in(documents);
    }
}
