package dev.typeathon.query.contests;

import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a round's lanes in order. Those that count keep their recorded places, and those in play go between by speed. */
final class LaneOrder {
    private record Runner(Lane lane, double speed) {}

    private static final Comparator<Runner> FASTEST_FIRST = Comparator.comparingDouble(Runner::speed)
            .reversed()
            .thenComparing(runner -> runner.lane().name());

    private LaneOrder() {}

    /** Voided and late games have no lane. Other games that do not count come last. */
    static List<Lane> lanes(List<Entrant> entrants, Results results, int round, boolean forReplay) {
        long millis = entrants.stream()
                .flatMap(entrant -> entrant.typed(round).stream())
                .mapToLong(TypingAttempt::millis)
                .max()
                .orElse(0);
        var runners = new HashMap<AttemptId, Runner>();
        for (Entrant entrant : entrants) {
            var id = new AttemptId(entrant.id(), round);
            entrant.typed(round)
                    .ifPresent(attempt -> runners.put(
                            id,
                            new Runner(
                                    attempt.lane(entrant.name(), Outcome.of(id, results), forReplay),
                                    attempt.speedAt(millis))));
        }
        List<Runner> placed = results.placesIn(round).stream()
                .map(runners::remove)
                .filter(Objects::nonNull)
                .toList();
        boolean over =
                results.endOf(round).or(() -> results.endOf(Results.WINDOW)).isPresent();
        Map<Boolean, List<Runner>> inPlay = runners.values().stream()
                .filter(runner -> runner.lane().outcome() != Outcome.VOIDED
                        && runner.lane().outcome() != Outcome.LATE)
                .sorted(FASTEST_FIRST)
                .collect(Collectors.partitioningBy(
                        runner -> !over && runner.lane().outcome() == Outcome.RUNNING));
        return Stream.concat(
                        merged(placed, inPlay.getOrDefault(true, List.of())).stream(),
                        inPlay.getOrDefault(false, List.of()).stream())
                .map(Runner::lane)
                .toList();
    }

    private static List<Runner> merged(List<Runner> placed, List<Runner> running) {
        var all = new ArrayList<Runner>();
        int next = 0;
        for (Runner home : placed) {
            while (next < running.size() && running.get(next).speed() > home.speed()) {
                all.add(running.get(next++));
            }
            all.add(home);
        }
        all.addAll(running.subList(next, running.size()));
        return all;
    }
}
