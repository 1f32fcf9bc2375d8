package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.players.GuestEvent.Named;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.players.PlayerEvent.Renamed;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player in a contest, with the attempts that they have begun. */
final class Entrant {
    private final String id;
    private final SortedMap<Integer, Attempt> attempts = new TreeMap<>();
    private String name = "";
    private @Nullable String nickname;

    Entrant(String id) {
        this.id = id;
    }

    void evolve(DomainEvent event) {
        if (event instanceof Registered registered) {
            name = registered.name();
        } else if (event instanceof Renamed renamed) {
            name = renamed.name();
        } else if (event instanceof Named named) {
            nickname = named.name();
        } else if (event instanceof Erased) {
            name = "";
            nickname = null;
        }
    }

    String id() {
        return id;
    }

    /** Empty once they are erased. */
    String name() {
        return name;
    }

    /** Only a guest has one, which may be empty. */
    Optional<String> nickname() {
        return Optional.ofNullable(nickname);
    }

    /** Sets the name that is shown for a guest. */
    void call(String shown) {
        name = shown;
    }

    void forgetAttempts() {
        attempts.clear();
    }

    void begin(int number, Attempt attempt) {
        attempts.put(number, attempt);
    }

    Optional<Attempt> attempt(int number) {
        return Optional.ofNullable(attempts.get(number));
    }

    Optional<TypingAttempt> typed(int number) {
        return attempt(number).filter(TypingAttempt.class::isInstance).map(TypingAttempt.class::cast);
    }

    Stream<Attempt> attempts() {
        return attempts.values().stream();
    }

    Stream<AttemptId> begun() {
        return attempts.keySet().stream().map(number -> new AttemptId(id, number));
    }
}
