package dev.typeathon.query.registry;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LocalDays;
import dev.typeathon.query.classes.ActivityProjection;
import dev.typeathon.query.classes.MarkProjection;
import dev.typeathon.query.contests.ContestList;
import dev.typeathon.query.players.CareerProjection;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.reviews.ReviewQueueProjection;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.Shelf;
import dev.typeathon.query.tournaments.Podiums;
import dev.typeathon.query.trivia.GameQuestions;
import dev.typeathon.query.trivia.QuizQuestions;
import java.util.List;
import java.util.function.Supplier;

/** Everything that is projected from the log. */
public final class ProjectionRegistry {
    /** Goes up when a document's shape or meaning changes, so that start-up rebuilds the read models. */
    private static final int REVISION = 5;

    private ProjectionRegistry() {}

    /** In the order in which they see each event, so a later one can read what an earlier one wrote. */
    public static List<Projection> over(EventLog log) {
        return List.of(
                // One line for each projection.
                new ReviewQueueProjection(),
                new GameQuestions(log),
                new QuizQuestions(log),
                new CareerProjection(log, GameRegistry.KINDS),
                new ActivityProjection(),
                new MarkProjection(),
                new ContestList(),
                new Podiums());
    }

    public static Generations generations(MongoDatabase database, String installation, List<Projection> projections) {
        return generations(() -> database, installation, projections);
    }

    public static Generations generations(
            Supplier<MongoDatabase> database, String installation, List<Projection> projections) {
        List<Shelf<?>> shelves = projections.stream()
                .flatMap(projection -> projection.shelves().stream())
                .toList();
        // Documents hold days and weeks, so another time zone needs a rebuild too.
        String format = REVISION + " " + LocalDays.ZONE.normalized() + " "
                + shelves.stream().map(Shelf::name).toList();
        return new Generations(database, installation, shelves, format);
    }
}
