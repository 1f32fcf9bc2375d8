package dev.typeathon.query.boards;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A player's best ranked game in one mode on one pack.
 *
 * @param week the latest in which they played such a game, as its Monday's epoch day
 * @param ofWeek the best in that week
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Slice(String mode, String pack, Best ever, long week, Best ofWeek) {
    /** The best of some games, in the terms of a {@link Score}. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Best(double value, double tieBreak, int games, Map<String, Object> details) {
        public Best {
            details = Collections.unmodifiableMap(new TreeMap<>(details));
        }

        public Score on(String board, @Nullable String pack) {
            return new Score(board, pack, value, tieBreak, games, details);
        }

        /** Of two equal games, this one stays. */
        Best and(Best other) {
            Best best = other.value > value || (other.value == value && other.tieBreak > tieBreak) ? other : this;
            return new Best(best.value, best.tieBreak, games + other.games, best.details);
        }
    }

    boolean rivals(Slice other) {
        return mode.equals(other.mode) && pack.equals(other.pack);
    }

    Slice and(Slice later) {
        Best weekly = later.week == week ? ofWeek.and(later.ofWeek) : later.week > week ? later.ofWeek : ofWeek;
        return new Slice(mode, pack, ever.and(later.ever), Math.max(week, later.week), weekly);
    }
}
