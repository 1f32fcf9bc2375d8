package dev.typeathon.query.store;

import com.mongodb.client.model.DeleteOneModel;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.WriteModel;
import org.bson.Document;

/** One document's new state, whole, so that applying it twice is the same as once. A bare id is a deletion. */
record Change(String shelf, Document document) {
    static final String ID = "_id";
    static final String JSON = "json";

    static Change deletion(String shelf, String id) {
        return new Change(shelf, new Document(ID, id));
    }

    static Change fromJournal(Document entry) {
        return new Change(entry.getString("shelf"), entry.get("document", Document.class));
    }

    Document toJournal() {
        return new Document("shelf", shelf).append("document", document);
    }

    int characters() {
        return 100 + document.get(JSON, "").length();
    }

    WriteModel<Document> toWrite() {
        var id = Filters.eq(document.getString(ID));
        return document.containsKey(JSON)
                ? new ReplaceOneModel<>(id, document, new ReplaceOptions().upsert(true))
                : new DeleteOneModel<>(id);
    }
}
