package dev.typeathon.query.contests;

import dev.typeathon.query.Paging;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lanes of one round. Its track is as long as its clock, or else as its text.
 *
 * @param characters the length of a text without a clock
 */
public record Race(
        int round, @Nullable Integer seconds, @Nullable Integer characters, List<Lane> lanes) {
    public Race leaders(Paging paging) {
        return new Race(round, seconds, characters, paging.cut(lanes));
    }
}
