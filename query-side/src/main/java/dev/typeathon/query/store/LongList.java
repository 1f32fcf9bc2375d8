package dev.typeathon.query.store;

import java.util.List;

/**
 * The part of a list without a limit that its owner's document holds. The rest is in {@link Pages}.
 *
 * @param pages how many full pages come before {@code latest}
 */
public record LongList<T>(int pages, @Packed List<T> latest) {
    public static <T> LongList<T> empty() {
        return new LongList<>(0, List.of());
    }

    public int size() {
        return pages * Pages.SIZE + latest.size();
    }
}
