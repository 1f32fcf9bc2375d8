package dev.typeathon.query.store;

import com.mongodb.client.model.DeleteOneModel;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.WriteModel;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.bson.types.Binary;
import org.jspecify.annotations.Nullable;

/**
 * One document's new state, whole, so that applying it twice is the same as once.
 *
 * @param document none for a deletion
 */
record Change(String shelf, String id, @Nullable RawBsonDocument document) {
    static final String ID = "_id";

    /** What an entry of the journal takes beside its document, about. */
    private static final int ENTRY_BYTES = 100;

    static Change deletion(String shelf, String id) {
        return new Change(shelf, id, null);
    }

    static Change fromJournal(Document entry) {
        Binary bson = entry.get("bson", Binary.class);
        return new Change(
                entry.getString("shelf"),
                entry.getString("id"),
                bson == null ? null : new RawBsonDocument(bson.getData()));
    }

    /** The document goes as bytes: nobody queries the journal, and the embedded server would take it all apart. */
    Document toJournal() {
        var entry = new Document("shelf", shelf).append("id", id);
        if (document != null) {
            var bson = new byte[document.getByteBuffer().remaining()];
            document.getByteBuffer().get(bson);
            entry.append("bson", bson);
        }
        return entry;
    }

    int bytes() {
        return ENTRY_BYTES + (document == null ? 0 : document.getByteBuffer().remaining());
    }

    WriteModel<RawBsonDocument> toWrite() {
        return document == null
                ? new DeleteOneModel<>(Filters.eq(id))
                : new ReplaceOneModel<>(Filters.eq(id), document, new ReplaceOptions().upsert(true));
    }
}
