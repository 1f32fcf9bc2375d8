package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.infra.Failure;
import org.junit.jupiter.api.Test;

class PostgresUrlTest {
    @Test
    void theLoginOfAPlainUrlIsDecoded() {
        PostgresUrl url = PostgresUrl.parse("postgres://ada:p%40ss+word@db:5432/typing?sslmode=require");

        assertThat(url.jdbc()).isEqualTo("jdbc:postgresql://db:5432/typing?sslmode=require");
        assertThat(url.login()).containsEntry("user", "ada").containsEntry("password", "p@ss+word");
    }

    @Test
    void anotherKindOfDatabaseIsRefusedWithoutRepeatingItsPassword() {
        assertThatThrownBy(() -> PostgresUrl.parse("mysql://ada:secret@db/typing"))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("secret");
    }
}
