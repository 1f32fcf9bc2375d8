package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoCollection;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.bson.Document;
import org.junit.jupiter.api.Test;

class EmbeddedServerTest {
    @Test
    void aQueryNeverSeesADocumentHalfReplaced() {
        try (var server = new EmbeddedServer();
                var connection = new MongoConnection(server.uri())) {
            MongoCollection<Document> collection = connection.database().getCollection("wide");
            collection.insertOne(allFieldsAt(0));

            var writing = CompletableFuture.runAsync(() -> IntStream.range(1, 500)
                    .forEach(version -> collection.replaceOne(new Document(), allFieldsAt(version))));
            do {
                Document read = collection.find().first();
                read.remove("_id");
                assertThat(read.values().stream().distinct()).hasSize(1);
            } while (!writing.isDone());
            writing.join();
        }
    }

    private static Document allFieldsAt(int version) {
        var document = new Document("_id", "only");
        IntStream.range(0, 1_000).forEach(field -> document.put("f" + field, version));
        return document;
    }
}
