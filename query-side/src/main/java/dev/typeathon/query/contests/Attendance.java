package dev.typeathon.query.contests;

import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Results;
import java.util.List;

/**
 * Who competes in a contest, in the order in which they joined.
 *
 * @param missing the names of those whose last keys the round in play, or the window, has not had yet
 * @param lastAttempt the highest that any of them has
 */
record Attendance(List<Entrant> entrants, List<String> names, List<String> missing, int lastAttempt) {

    static Attendance of(List<Entrant> entrants, Programme programme, Results results) {
        return new Attendance(
                entrants,
                entrants.stream().map(Entrant::name).toList(),
                entrants.stream()
                        .filter(entrant -> isAwaited(entrant, results))
                        .map(Entrant::name)
                        .toList(),
                programme.lastAttemptOf(entrants.stream().map(Entrant::id).toList()));
    }

    private static boolean isAwaited(Entrant entrant, Results results) {
        return entrant.begun()
                .anyMatch(id -> !results.wasCutOff(id)
                        && entrant.attempt(id.attempt())
                                .filter(Attempt::running)
                                .isPresent());
    }
}
