package dev.typeathon.query;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a long list that a caller asks for. Every paged route checks its {@code limit} and {@code offset} here. */
public record Paging(int limit, int offset) {
    public static final int DEFAULT_LIMIT = 50;
    public static final int MAX_LIMIT = 1000;

    public Paging {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw new BadQuery("The limit must be from 1 to %d.".formatted(MAX_LIMIT));
        }
        if (offset < 0) {
            throw new BadQuery("The offset cannot be negative.");
        }
    }

    public static Paging of(@Nullable Integer limit, @Nullable Integer offset) {
        return new Paging(Objects.requireNonNullElse(limit, DEFAULT_LIMIT), Objects.requireNonNullElse(offset, 0));
    }

    public <T> List<T> cut(List<T> all) {
        int from = Math.min(offset, all.size());
        return List.copyOf(all.subList(from, Math.min(from + limit, all.size())));
    }
}
