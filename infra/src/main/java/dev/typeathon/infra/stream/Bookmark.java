package dev.typeathon.infra.stream;

import java.util.OptionalLong;

/**
 * Which topic holds the published events. The publisher's token means nothing in any other, so a bookmark is stored
 * before each token.
 *
 * @param edition which request to publish everything again this answers
 * @param position the last event that the broker had acknowledged
 * @param extent the topic as it was then
 */
record Bookmark(String edition, long position, Extent extent) {
    /**
     * A token counts as far as this topic is known to reach. A store has none after a restore, or if 0.1.0 wrote it,
     * and then goes on from the bookmark.
     */
    long resumeAt(OptionalLong token) {
        return Math.min(token.orElse(position), position);
    }
}
