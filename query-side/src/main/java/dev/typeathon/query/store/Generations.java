package dev.typeathon.query.store;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.ReplaceOptions;
import dev.typeathon.events.StreamIds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.bson.Document;
import org.bson.RawBsonDocument;

/**
 * An installation's generations, and the pointer to the one in service. Collections are named {@code
 * INSTALLATION.GENERATION.SHELF}, so that installations which share a database never touch each other's.
 */
public final class Generations {
    private static final Shelf<Pointer> POINTER = Shelf.of("pointer", Pointer.class);

    private final Supplier<MongoDatabase> database;
    private final String installation;
    private final List<Shelf<?>> shelves;
    private final String format;

    /** @param format changes whenever documents written by an earlier release would be wrong or unreadable */
    public Generations(MongoDatabase database, String installation, List<Shelf<?>> shelves, String format) {
        this(() -> database, installation, shelves, format);
    }

    /** @param database is asked at each use, and throws a {@code MongoException} while there is none */
    public Generations(Supplier<MongoDatabase> database, String installation, List<Shelf<?>> shelves, String format) {
        this.database = database;
        this.installation = installation;
        this.shelves = shelves;
        this.format = format;
    }

    /** Empty if there is none, or if it has another release's format. */
    public Optional<Generation> inService() {
        return note(POINTER)
                .filter(pointer -> pointer.format().equals(format))
                .map(pointer -> new Generation(database.get(), pointer.generation(), shelves));
    }

    public Generation create() {
        var generation = new Generation(database.get(), installation + "." + StreamIds.random("m"), shelves);
        generation.create();
        return generation;
    }

    public void serve(Generation generation) {
        keep(POINTER, new Pointer(generation.name(), format));
    }

    /** Leaves no generation in service. */
    public void withdraw() {
        notes().deleteOne(eq(POINTER.name()));
    }

    /** The collections that make up a generation and point to it, the pointer's last. */
    public List<String> collectionsOf(Generation generation) {
        var names = new ArrayList<>(generation.collectionNames());
        names.add(notes().getNamespace().getCollectionName());
        return names;
    }

    public void dropAllBut(Collection<Generation> kept) {
        database.get().listCollectionNames().into(new ArrayList<>()).stream()
                .filter(name -> name.startsWith(installation + ".m-"))
                .filter(name -> kept.stream().noneMatch(generation -> name.startsWith(generation.name() + ".")))
                .forEach(name -> database.get().getCollection(name).drop());
    }

    /** A single record that all nodes share, and that outlives generations. One that cannot be read counts as missing. */
    public <T> Optional<T> note(Shelf<T> kind) {
        try {
            return Optional.ofNullable(notes().find(eq(kind.name())).first()).map(kind::read);
        } catch (DamagedDocument e) {
            return Optional.empty();
        }
    }

    public <T> void keep(Shelf<T> kind, T note) {
        notes().withDocumentClass(RawBsonDocument.class)
                .replaceOne(eq(kind.name()), kind.write(kind.name(), note), new ReplaceOptions().upsert(true));
    }

    private MongoCollection<Document> notes() {
        return database.get().getCollection(installation + ".notes");
    }

    record Pointer(String generation, String format) {}
}
