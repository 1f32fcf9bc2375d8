package dev.typeathon.query.boards;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.events.LocalDays;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * All that the narrowed boards need to know of a player. It travels in their row on the whole board, so those boards
 * have no rows of their own. It grows with the modes and packs that they have tried, and not with their games.
 */
public record Slices(@JsonValue List<Slice> all) {
    public static final Slices NONE = new Slices(List.of());

    /** One more takes the place of the one that was played longest ago. */
    private static final int MOST = 200;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Slices {
        all = List.copyOf(all);
    }

    /** Adds one ranked game. */
    public Slices plus(String mode, String pack, Instant endedAt, Slice.Best game) {
        var added = new Slice(mode, pack, game, LocalDays.weekOf(endedAt).toEpochDay(), game);
        var changed = new ArrayList<>(all);
        if (all.stream().anyMatch(added::rivals)) {
            changed.replaceAll(slice -> slice.rivals(added) ? slice.and(added) : slice);
        } else {
            if (all.size() >= MOST) {
                changed.remove(Collections.min(all, Comparator.comparingLong(Slice::week)));
            }
            changed.add(added);
        }
        return new Slices(changed);
    }

    public Slices only(Predicate<Slice> wanted) {
        return new Slices(all.stream().filter(wanted).toList());
    }

    Optional<Slice.Best> best(Narrowing narrowing) {
        return all.stream()
                .filter(narrowing::takes)
                .map(slice -> narrowing.week() == null ? slice.ever() : slice.ofWeek())
                .reduce(Slice.Best::and);
    }
}
