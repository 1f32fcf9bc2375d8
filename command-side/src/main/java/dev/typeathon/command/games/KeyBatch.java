package dev.typeathon.command.games;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.typeathon.command.Refusal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keys as a page sends them.
 *
 * @param from the number of keys sent before these
 * @param clock a promise that no later batch has a key at or before this time
 */
public record KeyBatch(
        @JsonSetter(nulls = Nulls.FAIL) int from,
        List<Key> keys,
        @Nullable Long clock) {
    public static final int MOST_KEYS = 500;

    public KeyBatch {
        if (from < 0) {
            throw new Refusal("\"from\" cannot be negative.");
        }
        if (keys == null || keys.stream().anyMatch(Objects::isNull)) {
            throw new Refusal("A batch needs \"keys\": a list of pairs such as [2480,\"c\"].");
        }
        if (keys.size() > MOST_KEYS) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "A batch holds at most %d keys.".formatted(MOST_KEYS));
        }
        keys = List.copyOf(keys);
    }
}
