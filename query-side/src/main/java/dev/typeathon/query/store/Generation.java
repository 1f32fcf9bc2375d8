package dev.typeathon.query.store;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.set;
import static com.mongodb.client.model.Updates.unset;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.BulkWriteOptions;
import com.mongodb.client.model.Indexes;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.WriteModel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/**
 * One whole set of read models, and the log position that it reflects.
 *
 * <p>Neither the embedded server nor a lone MongoDB has transactions, but both write one document atomically. So a
 * batch is first stored whole in the position's own document, as a journal, and only then spread over the shelves. A
 * crash in between is mended by applying the journal again, and no projection has to be idempotent itself.
 */
public final class Generation implements Documents {
    private static final String TOKEN = "token";
    private static final String POSITION = "position";
    private static final String JOURNAL = "journal";

    /** Its record is a field of the position's document, so that the two change together. */
    private static final Shelf<Lineage> LINEAGE = Shelf.of("lineage", Lineage.class);

    private static final String JOURNAL_POSITION = "journalPosition";

    /** Well under MongoDB's 16 MB for a document. */
    private static final int JOURNAL_BYTES = 5_000_000;

    /** The embedded server answers one request at a time, so a query waits for no more than these. */
    private static final int WRITES_AT_ONCE = 250;

    /** A query is a document too, and has the same limit. */
    static final int IDS_AT_ONCE = 1_000;

    private final MongoDatabase database;
    private final String name;
    private final List<Shelf<?>> shelves;
    private @Nullable Lineage settled;

    Generation(MongoDatabase database, String name, List<Shelf<?>> shelves) {
        this.database = database;
        this.name = name;
        this.shelves = shelves;
    }

    /** What the names of its collections begin with. */
    public String name() {
        return name;
    }

    /** Every event up to here is in the shelves. */
    public long position() {
        return token(Projections.include(POSITION)).get(POSITION, Number.class).longValue();
    }

    /** The history of all that is in the shelves, also of a commit that was cut short. */
    public Lineage lineage() {
        return lineageIn(token(Projections.include(LINEAGE.name())));
    }

    /** Completes a commit that was cut short, if there is one, and returns the position. */
    public long recover() {
        return recovered().position();
    }

    /** As {@link #recover}, with the history that leads to that position. */
    public Lineage recovered() {
        settled = null;
        Document token = token(new Document());
        Lineage lineage = lineageIn(token);
        if (token.containsKey(JOURNAL)) {
            settle(
                    token.getList(JOURNAL, Document.class).stream()
                            .map(Change::fromJournal)
                            .toList(),
                    lineage.position());
        }
        settled = lineage;
        return lineage;
    }

    /** For its one writer: as {@link #recovered}, but it asks the database only if the last commit did not go through. */
    public Lineage reached() {
        return settled == null ? recovered() : settled;
    }

    public Batch newBatch() {
        return new Batch(this, shelves);
    }

    /**
     * Stores a batch and moves the position, all or nothing. If the position is no longer {@code from}, these events
     * were delivered before, and nothing changes.
     *
     * @return false if the batch is too large to commit at once
     */
    public boolean commit(Batch batch, long from, Lineage reached) {
        long to = reached.position();
        List<Change> changes = batch.changes();
        if (changes.stream().mapToLong(Change::bytes).sum() > JOURNAL_BYTES) {
            return false;
        }
        Bson unmoved = and(eq(TOKEN), eq(POSITION, from), exists(JOURNAL, false));
        Bson move = changes.isEmpty()
                ? set(POSITION, to)
                : combine(set(JOURNAL, changes.stream().map(Change::toJournal).toList()), set(JOURNAL_POSITION, to));
        settled = null;
        if (collection(TOKEN)
                        .updateOne(unmoved, combine(move, setting(reached)))
                        .getMatchedCount()
                == 1) {
            if (!changes.isEmpty()) {
                settle(changes, to);
            }
            settled = reached;
        }
        return true;
    }

    /** The same for events that come from no log, or whose landmarks are not known. */
    public boolean commit(Batch batch, long from, long to) {
        return commit(batch, from, new Lineage(to, List.of()));
    }

    /** Stores a batch without a journal. Only for a generation that is thrown away if this fails. */
    public void fill(Batch batch, Lineage reached) {
        write(batch.changes());
        collection(TOKEN).updateOne(eq(TOKEN), combine(set(POSITION, reached.position()), setting(reached)));
    }

    /** The same for events that come from no log, or whose landmarks are not known. */
    public void fill(Batch batch, long to) {
        fill(batch, new Lineage(to, List.of()));
    }

    /** Like {@link #fill}, but the documents that were used last stay unwritten in the batch, which goes on. */
    public void spill(Batch batch, int kept) {
        write(batch.evictAllBut(kept));
    }

    @Override
    public <T> Map<String, T> find(Shelf<T> shelf, Collection<String> ids) {
        var found = new HashMap<String, T>();
        for (List<String> some : Chunks.of(List.copyOf(new HashSet<>(ids)), IDS_AT_ONCE)) {
            found.putAll(matching(shelf, in(Change.ID, some)));
        }
        var ordered = new LinkedHashMap<String, T>();
        ids.stream().filter(found::containsKey).forEach(id -> ordered.put(id, found.get(id)));
        return ordered;
    }

    @Override
    public <T> Map<String, T> where(Shelf<T> shelf, String field, String value) {
        return matching(shelf, eq(field, value));
    }

    @Override
    public <T> Map<String, T> all(Shelf<T> shelf) {
        return matching(shelf, new Document());
    }

    List<String> idsWhere(Shelf<?> shelf, String field, String value) {
        return collection(shelf.name())
                .find(eq(field, value))
                .projection(Projections.include(Change.ID))
                .map(stored -> stored.getString(Change.ID))
                .into(new ArrayList<>());
    }

    /** From the collection's own statistics, without a scan. */
    public long count(Shelf<?> shelf) {
        return collection(shelf.name()).estimatedDocumentCount();
    }

    void create() {
        for (Shelf<?> shelf : shelves) {
            database.createCollection(collectionName(shelf.name()));
            shelf.indexedFields().forEach(field -> collection(shelf.name()).createIndex(Indexes.ascending(field)));
        }
        collection(TOKEN)
                .insertOne(new Document(Change.ID, TOKEN)
                        .append(POSITION, 0L)
                        .append(LINEAGE.name(), LINEAGE.write(TOKEN, Lineage.NONE)));
    }

    /** Whether none of its collections has been dropped. */
    public boolean isWhole() {
        return database.listCollectionNames().into(new HashSet<>()).containsAll(collectionNames());
    }

    List<String> collectionNames() {
        return Stream.concat(shelves.stream().map(Shelf::name), Stream.of(TOKEN))
                .map(this::collectionName)
                .toList();
    }

    private void settle(List<Change> changes, long position) {
        write(changes);
        collection(TOKEN)
                .updateOne(
                        and(eq(TOKEN), eq(JOURNAL_POSITION, position)),
                        combine(set(POSITION, position), unset(JOURNAL), unset(JOURNAL_POSITION)));
    }

    private void write(List<Change> changes) {
        changes.stream()
                .collect(groupingBy(Change::shelf, LinkedHashMap::new, mapping(Change::toWrite, toList())))
                .forEach(this::write);
    }

    private void write(String shelf, List<WriteModel<RawBsonDocument>> writes) {
        MongoCollection<RawBsonDocument> collection = collection(shelf).withDocumentClass(RawBsonDocument.class);
        Chunks.of(writes, WRITES_AT_ONCE)
                .forEach(some -> collection.bulkWrite(some, new BulkWriteOptions().ordered(false)));
    }

    private <T> Map<String, T> matching(Shelf<T> shelf, Bson filter) {
        var found = new LinkedHashMap<String, T>();
        collection(shelf.name())
                .find(filter)
                .forEach(stored -> found.put(String.valueOf(stored.get(Change.ID)), shelf.read(stored)));
        return found;
    }

    private static Bson setting(Lineage lineage) {
        return set(LINEAGE.name(), LINEAGE.write(TOKEN, lineage));
    }

    private static Lineage lineageIn(Document token) {
        return LINEAGE.read(token.get(LINEAGE.name()) instanceof Document stored ? stored : new Document());
    }

    private Document token(Bson fields) {
        Document token = collection(TOKEN).find(eq(TOKEN)).projection(fields).first();
        if (token == null) {
            throw new DamagedDocument(TOKEN, new NoSuchElementException(name));
        }
        return token;
    }

    private MongoCollection<Document> collection(String shelf) {
        return database.getCollection(collectionName(shelf));
    }

    private String collectionName(String shelf) {
        return name + "." + shelf;
    }
}
