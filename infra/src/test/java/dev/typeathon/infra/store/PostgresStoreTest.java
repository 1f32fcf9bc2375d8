package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.harness.Ports;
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
    void ofSeveralHostsTheOneThatIsAskedForIsTaken() {
        String url =
                Services.postgres().replace("jdbc:postgresql://", "postgresql://127.0.0.1:%d,".formatted(Ports.free()));

        try (Store primary =
                Store.open(new StoreLocation(Path.of("unused"), url + "&target_session_attrs=read-write"))) {
            assertThat(primary.log().head()).isZero();
        }
        assertThatThrownBy(
                        () -> Store.open(new StoreLocation(Path.of("unused"), url + "&target_session_attrs=standby")))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("secondary");
    }

    @Test
    void aReadOnlyDatabaseIsReadButNotServed() {
        String url = Services.postgres();
        var readOnly = new StoreLocation(Path.of("unused"), url + "&options=-c%20default_transaction_read_only=on");
        assertThatThrownBy(() -> Store.open(readOnly)).hasMessageMatching("Cannot prepare .* read-only transaction");
        Store.open(new StoreLocation(Path.of("unused"), url)).close();

        assertThatThrownBy(() -> Store.open(readOnly))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("Cannot write to PostgreSQL", "read-only");
        try (Store read = Store.existing(readOnly)) {
            assertThat(read.log().head()).isZero();
        }
    }

    @Test
    void aClaimThatIsDatedInTheFutureStillLapses() {
        try (Store own = Store.open(new StoreLocation(Path.of("unused"), Services.postgres()))) {
            own.write(sql -> sql.sql(
                            "INSERT INTO claims (processorName, segment, timestamp, owner) VALUES ('a', 0, '2999-01-01T00:00:00.000Z', 'gone')")
                    .update());

            own.tokens().renewClaims();

            assertThat(own.sql()
                            .sql("SELECT timestamp FROM claims")
                            .query(String.class)
                            .single())
                    .isLessThan("2999");
        }
    }

    @Test
    void aSilentDatabaseIsGivenUpAfterAMinute() throws SQLException {
        try (Connection connection = store.connections().getConnection()) {
            assertThat(connection.getNetworkTimeout()).isEqualTo(60_000);
        }
    }
}
