package dev.typeathon.query.contests;

import dev.typeathon.events.contests.ContestEvent.Created;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The lanes of the round in play, sorted once for all its racers. It does not change, so they read it without a lock. */
public final class RunningOrder {
    private static final int EACH_SIDE = 2;

    private final Race race;
    private final long clock;
    private final int lead;
    private final Map<String, Integer> indexOfName = new HashMap<>();
    private final Map<String, String> guests;
    private final int racers;

    /** @param guests their ids, by name */
    RunningOrder(Race race, long clock, Map<String, String> guests) {
        this.guests = guests;
        this.racers = people(race.lanes());
        this.race = race;
        this.clock = clock;
        this.lead = race.lanes().stream().mapToInt(Lane::characters).max().orElse(0);
        for (int index = 0; index < race.lanes().size(); index++) {
            indexOfName.put(race.lanes().get(index).name(), index);
        }
    }

    /** Empty unless a round of a typing race is in play. */
    static Optional<RunningOrder> of(ContestState state) {
        if (!(state.setup() instanceof Created) || !state.phase().inRound()) {
            return Optional.empty();
        }
        return state.clock()
                .map(clock -> new RunningOrder(
                        state.race(state.round(), false),
                        clock,
                        state.room().map(Room::guests).orElse(Map.of())));
    }

    /** The name of the lane that a person has as a guest. */
    public Optional<String> guestName(Predicate<String> isTheirs) {
        return guests.entrySet().stream()
                .filter(guest -> isTheirs.test(guest.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** At either end of the order, the other side makes up the number. */
    public Rivals around(String name) {
        List<Lane> all = race.lanes();
        Integer index = indexOfName.get(name);
        int end = Math.min(all.size(), Math.max(index == null ? 0 : index, EACH_SIDE) + EACH_SIDE + 1);
        int first = Math.max(0, end - 2 * EACH_SIDE - 1);
        var near = new Race(race.round(), race.seconds(), race.characters(), all.subList(first, end));
        return new Rivals(
                near, people(all.subList(0, first)), index == null ? null : index - first, racers, lead, clock);
    }

    /** A ghost takes no place. */
    private static int people(List<Lane> lanes) {
        return (int) lanes.stream().filter(lane -> !lane.ghost()).count();
    }
}
