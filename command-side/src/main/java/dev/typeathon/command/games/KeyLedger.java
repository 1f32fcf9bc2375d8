package dev.typeathon.command.games;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.Sha256;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The keys that a game has stored. It makes a batch safe to send twice, and keeps time moving forward. */
public final class KeyLedger {
    public static final int MOST_KEYS = 20_000;
    private static final long MOST_AHEAD_MILLIS = 2_000;
    private static final String CLOCKS_DIFFER =
            "This computer's clock and the server's disagree about this game, so it cannot go on.";

    private final List<Key> keys = new ArrayList<>();
    private long earliestNext;

    /**
     * The keys of a batch that are not stored yet.
     *
     * @param serverMillis how long the game can have run, by the server's own count
     */
    public List<Key> unseen(KeyBatch batch, long serverMillis) {
        if (batch.from() > keys.size()) {
            throw outOfStep("This batch starts at key %d, but only %d are stored.".formatted(batch.from(), next()))
                    .onPage("The server lacks some earlier keys of this game, so it cannot go on.");
        }
        int overlap = Math.min(keys.size() - batch.from(), batch.keys().size());
        if (!batch.keys().subList(0, overlap).equals(keys.subList(batch.from(), batch.from() + overlap))) {
            throw outOfStep("These keys differ from those stored. Is the game open in another tab?")
                    .onPage("This game has been played on in another tab, so it cannot go on here.");
        }
        List<Key> unseen = batch.keys().subList(overlap, batch.keys().size());
        if (keys.size() + unseen.size() > MOST_KEYS) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "A game holds at most 20,000 keys.");
        }
        long latest = earliestNext;
        for (Key key : unseen) {
            if (key.millis() < latest) {
                throw new Refusal("Time runs backwards: a key at %d ms comes when the game has reached %d ms."
                                .formatted(key.millis(), latest))
                        .onPage(CLOCKS_DIFFER);
            }
            latest = key.millis();
        }
        long claimed = Math.max(unseen.isEmpty() ? 0 : latest, Objects.requireNonNullElse(batch.clock(), 0L));
        if (claimed > serverMillis + MOST_AHEAD_MILLIS) {
            throw new Refusal("Time runs ahead: this batch reaches %d ms, but the game is only %d ms old."
                            .formatted(claimed, serverMillis))
                    .onPage(CLOCKS_DIFFER);
        }
        return unseen;
    }

    public void add(Key key) {
        keys.add(key);
        earliestNext = Math.max(earliestNext, key.millis());
    }

    /** Takes no more keys at or before this time, because a tick has counted them. */
    public void closeUpTo(long millis) {
        earliestNext = Math.max(earliestNext, millis + 1);
    }

    /** The number of keys stored. */
    public int next() {
        return keys.size();
    }

    public List<Key> keys() {
        return Collections.unmodifiableList(keys);
    }

    /** A SHA-256 over one line for each key: its time, a space, the key and a line feed. */
    public static String digest(List<Key> keys) {
        var lines = new StringBuilder();
        keys.forEach(
                key -> lines.append(key.millis()).append(' ').append(key.key()).append('\n'));
        return Sha256.hex(lines.toString());
    }

    private Refusal outOfStep(String message) {
        return new Refusal(Refusal.Kind.CONFLICT, message, Map.of("next", next()));
    }
}
