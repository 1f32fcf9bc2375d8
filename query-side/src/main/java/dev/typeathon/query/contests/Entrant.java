package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Renamed;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A player in a contest, with the attempts that they have begun. */
final class Entrant {
    private final String id;
    private final SortedMap<Integer, Attempt> attempts = new TreeMap<>();
    private String name = "";
    private boolean suspended;

    Entrant(String id) {
        this.id = id;
    }

    void evolve(DomainEvent event) {
        if (event instanceof Registered registered) {
            name = registered.name();
        } else if (event instanceof Renamed renamed) {
            name = renamed.name();
        } else if (event instanceof Suspended || event instanceof Reinstated) {
            suspended = event instanceof Suspended;
        } else if (event instanceof Erased) {
            name = "";
        }
    }

    String id() {
        return id;
    }

    String name() {
        return name;
    }

    /** False while they are suspended, and once they are erased. */
    boolean shown() {
        return !name.isEmpty() && !suspended;
    }

    void begin(int number, Attempt attempt) {
        attempts.put(number, attempt);
    }

    Optional<Attempt> attempt(int number) {
        return Optional.ofNullable(attempts.get(number));
    }

    Stream<Attempt> attempts() {
        return attempts.values().stream();
    }

    /** Their line of the standings, before it is ranked. */
    Standing standing(int attemptsLeft, Instant cutOff) {
        List<Standing.Try> tries = attempts.entrySet().stream()
                .map(used -> new Standing.Try(
                        used.getKey(),
                        used.getValue().game(),
                        used.getValue().outcome(cutOff),
                        used.getValue().score(cutOff).map(Mark::wpm).orElse(null)))
                .toList();
        Optional<Mark> best =
                attempts().flatMap(attempt -> attempt.score(cutOff).stream()).min(Mark.BEST_FIRST);
        return new Standing(null, id, name, best.orElse(null), tries, attemptsLeft);
    }
}
