package dev.typeathon.query;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.games.GameKinds;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generations;
import java.util.List;

/** @deprecated Use {@link ProjectionRegistry} and {@link GameRegistry}. */
@Deprecated
public final class Projections {
    public static final GameKinds GAMES = GameRegistry.KINDS;

    private Projections() {}

    public static List<Projection> over(EventLog log) {
        return ProjectionRegistry.over(log);
    }

    public static Generations generations(MongoDatabase database, String installation, List<Projection> projections) {
        return ProjectionRegistry.generations(database, installation, projections);
    }
}
