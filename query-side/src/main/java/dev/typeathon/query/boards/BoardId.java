package dev.typeathon.query.boards;

import org.jspecify.annotations.Nullable;

/** A board, or one pack's part of it. */
public record BoardId(String board, @Nullable String pack) {
    String key() {
        return pack == null ? board : board + "/" + pack;
    }

    String rowKey(String player) {
        return player + "@" + key();
    }
}
