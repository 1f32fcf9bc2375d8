package dev.typeathon.infra.readmodels;

import com.mongodb.client.MongoDatabase;
import dev.typeathon.infra.harness.Services;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class MongoReadModelsIT extends ReadModelContract {
    private MongoConnection connection;

    @Override
    MongoDatabase database() {
        if (connection == null) {
            connection = new MongoConnection(Services.mongo());
        }
        return connection.database();
    }

    @AfterEach
    void dropTheDatabase() {
        if (connection != null) {
            connection.database().drop();
            connection.close();
        }
    }
}
