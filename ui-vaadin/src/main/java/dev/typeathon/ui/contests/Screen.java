package dev.typeathon.ui.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.Paging;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Race;
import dev.typeathon.query.contests.Standing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a projector shows at one moment.
 *
 * @param race the leaders' lanes, during a round of a typing contest
 * @param joined the latest to join first, between rounds
 * @param leaders those who rank, between rounds; none while the podium waits for a review
 */
record Screen(@JsonUnwrapped Overview overview, @Nullable Race race, List<String> joined, List<Standing> leaders) {
    /** More would be too small to read from the back of a room. */
    private static final int NAMES_SHOWN = 60;

    static Screen of(ContestState state, Overview overview, Paging paging) {
        if (overview.phase().inRound()) {
            Race race = overview.game() == GameKind.TYPING
                    ? state.race(state.round(), false).leaders(paging)
                    : null;
            return new Screen(overview, race, List.of(), List.of());
        }
        var latestFirst = new ArrayList<>(state.names());
        Collections.reverse(latestFirst);
        List<Standing> ranked = state.standings().stream()
                .filter(line -> line.rank() != null && overview.phase() != Phase.REVIEW)
                .toList();
        return new Screen(
                overview, null, latestFirst.stream().limit(NAMES_SHOWN).toList(), paging.cut(ranked));
    }
}
