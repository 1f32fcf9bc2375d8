package dev.typeathon.query.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.BombScore;
import dev.typeathon.events.contests.Judgement;
import dev.typeathon.events.contests.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** Puts the cities of a bomb round in order. Equal scores keep their recorded places, behind those still in play. */
final class CityOrder {
    private record Row(City city, int place) {}

    private static final Comparator<Row> LEADER_FIRST = Comparator.comparing(
                    (Row row) -> row.city().outcome() != Outcome.ABANDONED)
            .thenComparingInt(row -> row.city().score())
            .thenComparingInt(row -> row.city().defused())
            .reversed()
            .thenComparingInt(Row::place);

    private CityOrder() {}

    /** A voided game has no city, and one that was left comes last. */
    static List<City> cities(List<Entrant> entrants, Results results, int round, boolean forReplay) {
        var places = new HashMap<AttemptId, Integer>();
        results.placesIn(round).forEach(id -> places.put(id, places.size() + 1));
        var rows = new ArrayList<Row>();
        for (Entrant entrant : entrants) {
            var id = new AttemptId(entrant.id(), round);
            Outcome outcome = Outcome.of(id, results);
            if (outcome != Outcome.VOIDED && entrant.attempt(round).orElse(null) instanceof BombAttempt attempt) {
                Optional<BombScore> recorded =
                        results.judgement(id).map(Judgement::score).map(BombScore.class::cast);
                rows.add(new Row(
                        attempt.city(entrant.name(), outcome, recorded, forReplay), places.getOrDefault(id, 0)));
            }
        }
        return rows.stream().sorted(LEADER_FIRST).map(Row::city).toList();
    }
}
