package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.query.Paging;
import java.util.List;
import java.util.Map;
import org.bson.Document;

/** The embedded server's documents at one position of one installation's log. */
record Checkpoint(String installation, long position, Map<String, List<Map<String, Object>>> collections) {
    private static final int DOCUMENTS_AT_ONCE = 1_000;

    /** In the order in which they were taken, so that the pointer comes when all that it points to is there. */
    void loadInto(MongoDatabase database) {
        // A request for a rebuild may have come while the file was being read.
        database.drop();
        collections.forEach((name, documents) -> {
            database.createCollection(name);
            for (int from = 0; from < documents.size(); from += DOCUMENTS_AT_ONCE) {
                database.getCollection(name)
                        .insertMany(new Paging(DOCUMENTS_AT_ONCE, from)
                                .cut(documents).stream().map(Document::new).toList());
            }
        });
    }
}
