package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import org.junit.jupiter.api.AfterAll;

class EmbeddedReadModelsTest extends ReadModelContract {
    private static final EmbeddedServer SERVER = new EmbeddedServer();
    private static final MongoConnection CONNECTION = new MongoConnection(SERVER.uri());

    @Override
    MongoDatabase database() {
        return CONNECTION.database();
    }

    @AfterAll
    static void stop() {
        CONNECTION.close();
        SERVER.close();
    }
}
