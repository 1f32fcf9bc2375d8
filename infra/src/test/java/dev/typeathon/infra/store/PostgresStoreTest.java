package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Services;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class PostgresStoreTest extends StoreContract {
    @Override
    StoreLocation emptyLocation() {
        return new StoreLocation(Path.of("unused"), Services.postgres());
    }

    @Test
    void aSilentDatabaseIsGivenUpAfterAMinute() throws SQLException {
        try (Connection connection = store.connections().getConnection()) {
            assertThat(connection.getNetworkTimeout()).isEqualTo(60_000);
        }
    }
}
