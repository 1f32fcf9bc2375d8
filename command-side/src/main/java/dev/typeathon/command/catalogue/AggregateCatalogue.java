package dev.typeathon.command.catalogue;

import dev.typeathon.command.Commands;
import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.classes.ClassHistory;
import dev.typeathon.command.content.PackHistory;
import dev.typeathon.command.content.PracticeMark;
import dev.typeathon.command.contests.Contest;
import dev.typeathon.command.fairplay.Review;
import dev.typeathon.command.players.Erasure;
import dev.typeathon.command.players.Guest;
import dev.typeathon.command.players.Player;
import dev.typeathon.command.tournaments.Tournament;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.axonframework.eventsourcing.eventstore.EventStore;

/** Which aggregate decides for the streams of each prefix. */
public final class AggregateCatalogue {
    private static final Map<String, Class<? extends StreamAggregate>> SHARED = Map.of(
            StreamIds.PACK,
            PackHistory.class,
            StreamIds.PRACTICE,
            PracticeMark.class,
            StreamIds.ERASURE,
            Erasure.class,
            StreamIds.PLAYER,
            Player.class,
            StreamIds.GUEST,
            Guest.class,
            StreamIds.REVIEW,
            Review.class,
            StreamIds.TOURNAMENT,
            Tournament.class,
            StreamIds.CLASS,
            ClassHistory.class,
            StreamIds.CONTEST,
            Contest.class);

    private AggregateCatalogue() {}

    /** Fails if two aggregates claim one prefix. */
    public static Map<String, Class<? extends StreamAggregate>> byPrefix() {
        var ofGames = Arrays.stream(GameKind.values()).map(GameRegistry::aggregatesOf);
        return Stream.concat(Stream.of(SHARED), ofGames)
                .flatMap(aggregates -> aggregates.entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /**
     * Commands that reach every aggregate.
     *
     * @param shared whether other nodes append to this store too
     * @param resources what command handlers may ask for as parameters, by type
     */
    public static Commands commands(EventStore store, boolean shared, List<Object> resources) {
        return new Commands(byPrefix(), store, shared, resources);
    }
}
