package dev.typeathon.query.classes;

import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.LongList;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Pages;
import dev.typeathon.query.store.Shelf;
import java.util.List;

/**
 * All that one pupil's mark for one assignment is made from, besides its targets. Only the projector reads it.
 *
 * @param games in finishing order
 */
record Attempts(@Packed Allowance allowance, LongList<Attempt> games) {
    static final Shelf<Attempts> SHELF = Shelf.of("assignment-attempts", Attempts.class);
    static final Pages<Attempt> PAGES = new Pages<>("attempt-pages", Attempt.class);
    static final Attempts NONE = new Attempts(Allowance.NONE, LongList.empty());

    static String idOf(String assignment, String pupil) {
        return assignment + " " + pupil;
    }

    Attempts with(Allowance changed) {
        return new Attempts(changed, games);
    }

    Attempts plus(Batch batch, String id, Attempt attempt) {
        return new Attempts(allowance, PAGES.add(batch, id, games, attempt));
    }

    /** Replaces an attempt after its review. */
    Attempts revised(Batch batch, String id, Attempt attempt) {
        List<Attempt> all = PAGES.view(batch, id, games).stream()
                .map(earlier -> earlier.result().game().equals(attempt.result().game()) ? attempt : earlier)
                .toList();
        return new Attempts(allowance, PAGES.replace(batch, id, games, all));
    }

    /** It reads every attempt. */
    Mark mark(Batch batch, String id, Targets usual) {
        return markOf(PAGES.view(batch, id, games), usual);
    }

    Mark markOf(List<Attempt> some, Targets usual) {
        return some.isEmpty() ? Mark.NOT_STARTED : Mark.of(some, allowance.eases(usual));
    }

    void delete(Batch batch, String id) {
        PAGES.delete(batch, id, games);
        batch.delete(SHELF, id);
    }
}
