package dev.typeathon.query.classes;

import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * All that one pupil's mark for one assignment is made from, besides its targets. It grows with every attempt, so only
 * the projector reads it.
 *
 * @param games in finishing order
 */
record Attempts(@Packed Allowance allowance, @Packed List<Attempt> games) {
    static final Shelf<Attempts> SHELF = Shelf.of("assignment-attempts", Attempts.class);
    static final Attempts NONE = new Attempts(Allowance.NONE, List.of());

    static String idOf(String assignment, String pupil) {
        return assignment + " " + pupil;
    }

    Attempts with(Allowance changed) {
        return new Attempts(changed, games);
    }

    /** Adds an attempt, or replaces it after a review. */
    Attempts with(Attempt attempt) {
        var byGame = new LinkedHashMap<String, Attempt>();
        games.forEach(earlier -> byGame.put(earlier.result().game(), earlier));
        byGame.put(attempt.result().game(), attempt);
        return new Attempts(allowance, List.copyOf(byGame.values()));
    }

    Mark mark(Targets usual) {
        return games.isEmpty() ? Mark.NOT_STARTED : Mark.of(games, allowance.eases(usual));
    }
}
