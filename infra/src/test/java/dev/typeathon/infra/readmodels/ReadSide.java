package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Projections;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.StreamIds;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.BoardId;
import dev.typeathon.query.boards.BoardRow;
import dev.typeathon.query.boards.Leaderboards;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.query.players.Careers;
import dev.typeathon.query.players.Profile;
import dev.typeathon.query.projecting.Upkeep;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.typing.TypingTally;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.bson.Document;
import org.bson.RawBsonDocument;

/** The whole read side of one installation over one log, stepped by the test itself. */
final class ReadSide {
    final String installation;
    final SetClock clock = new SetClock();
    final Generations generations;
    final ReadModels models;
    final Careers careers;
    final Leaderboards boards;

    private final MongoDatabase database;
    private final EventLog log;
    private final Upkeep upkeep;

    ReadSide(MongoDatabase database, EventLog log) {
        this(database, log, StreamIds.random("i"));
    }

    ReadSide(MongoDatabase database, EventLog log, String installation) {
        this.database = database;
        this.log = log;
        this.installation = installation;
        generations = ProjectionRegistry.generations(database, installation, ProjectionRegistry.over(log));
        models = new ReadModels(generations, log, () -> true);
        careers = new Careers(models, GameRegistry.KINDS);
        boards = new Leaderboards(models, () -> TimeUnit.MILLISECONDS.toNanos(clock.millis()));
        upkeep = new Upkeep(log, generations, ProjectionRegistry.over(log), clock);
    }

    /** Says whether more work is waiting. */
    @SuppressWarnings("deprecation") // It reads the pages as the event processors do, but in this thread.
    boolean step() {
        clock.pass(Duration.ofSeconds(10));
        return upkeep.advance(log.head());
    }

    ReadSide catchUp() {
        boolean more = true;
        while (more) {
            more = step();
        }
        return this;
    }

    Profile profile(String name) {
        return careers.profile(name).orElseThrow();
    }

    TypingTally typing(String name) {
        return profile(name).tally(TypingTally.class);
    }

    Ranking ranking(String board) {
        return boards.ranking(new BoardId(board, null));
    }

    List<BoardRow> rows(String board) {
        return ranking(board).page("", Paging.of(Paging.MAX_LIMIT, 0)).rows().stream()
                .map(Place::row)
                .toList();
    }

    List<String> names(String board) {
        return rows(board).stream().map(BoardRow::name).toList();
    }

    List<String> collections() {
        return database.listCollectionNames().into(new ArrayList<>()).stream()
                .filter(name -> name.startsWith(installation))
                .toList();
    }

    /** The bytes of the largest document in one collection. */
    int largestIn(String name) {
        return shelf(name)
                .withDocumentClass(RawBsonDocument.class)
                .find()
                .map(stored -> stored.getByteBuffer().remaining())
                .into(new ArrayList<>())
                .stream()
                .reduce(0, Math::max);
    }

    /** Every stored document as text, without what depends on the installation, the generation or where pages were cut. */
    List<String> dump() {
        var documents = new ArrayList<String>();
        for (String name : collections()) {
            if (!name.endsWith(".notes")) {
                String shelf = name.substring(name.lastIndexOf('.'));
                database.getCollection(name)
                        .find()
                        .projection(Projections.exclude("lineage"))
                        .forEach(document -> documents.add(shelf + new TreeMap<>(document)));
            }
        }
        Collections.sort(documents);
        return documents;
    }

    MongoCollection<Document> shelf(String name) {
        return database.getCollection(generations.inService().orElseThrow().name() + "." + name);
    }
}
