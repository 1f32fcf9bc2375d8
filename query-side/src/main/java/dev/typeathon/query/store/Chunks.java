package dev.typeathon.query.store;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a long list into views of a size that one request, or the memory, can take. */
public final class Chunks {
    private Chunks() {}

    public static <T> List<List<T>> of(List<T> all, int size) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size)))
                .toList();
    }
}
