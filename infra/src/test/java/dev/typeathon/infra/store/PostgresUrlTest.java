package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.infra.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresUrlTest {
    @Test
    void theLoginOfAPlainUrlIsDecoded() {
        PostgresUrl url = PostgresUrl.parse("postgres://ada:p%40ss+word@db:5432/typing?sslmode=require");

        assertThat(url.jdbc()).isEqualTo("jdbc:postgresql://db:5432/typing?sslmode=require");
        assertThat(url.login()).containsEntry("user", "ada").containsEntry("password", "p@ss+word");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/b", "12/b", "100%", "%zz", "%ab", "a@b", "a@b/c", "a?b=c", "a#b", "a:b", "a b+c", "a&b", "[é]\n",
                "/", "@"
            })
    void aPasswordNeedsNoEscaping(String password) {
        PostgresUrl url = PostgresUrl.parse("postgresql://ada:" + password + "@db/typing?sslmode=require");

        assertThat(url.login()).containsEntry("user", "ada").containsEntry("password", password);
        assertThat(url.jdbc()).isEqualTo("jdbc:postgresql://db/typing?sslmode=require");
    }

    @ParameterizedTest
    @ValueSource(strings = {"100%", "a@b/c", "a?b"})
    void aPasswordAmongTheParametersLeavesTheUrl(String password) {
        PostgresUrl url = PostgresUrl.parse("jdbc:postgresql://db/typing?user=ada@school&password=" + password);

        assertThat(url.login()).containsEntry("user", "ada@school").containsEntry("password", password);
        assertThat(url).hasToString("jdbc:postgresql://db/typing");
    }

    @ParameterizedTest
    @CsvSource({
        "target_session_attrs=read-write, targetServerType=primary",
        "target_session_attrs=prefer-standby, targetServerType=preferSecondary",
        "connect_timeout=4&application_name=a%20b, connectTimeout=4&ApplicationName=a%20b",
        "channel_binding=require&client_encoding=UTF8, channelBinding=require",
        "load_balance_hosts=random&keepalives=0, loadBalanceHosts=true&tcpKeepAlive=false",
        "socketTimeout=5&currentSchema=school, socketTimeout=5&currentSchema=school"
    })
    void libpqsParametersAreTranslated(String given, String translated) {
        assertThat(PostgresUrl.parse("postgresql://one:5433,[::1]/typing?" + given)
                        .jdbc())
                .isEqualTo("jdbc:postgresql://one:5433,[::1]/typing?" + translated);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sslcrl", "hostaddr", "sslmdoe", "target_session_attrs", "client_encoding"})
    void whatCannotBeHonouredIsRefusedByName(String name) {
        assertThatThrownBy(() -> PostgresUrl.parse("postgresql://ada:secret@db/typing?" + name + "=x"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(name)
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ada:secret@db",
                "postgresql://ada:secret@db:99999/typing",
                "postgresql://ada:secret@/typing",
                "jdbc:postgresql://db/typing?password=my&secret",
                "postgresql://ada:1/a?secret=@db/typing"
            })
    void aRefusalRepeatsNoPartOfAPassword(String url) {
        assertThatThrownBy(() -> PostgresUrl.parse(url))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("secret");
    }

    @Test
    void anotherKindOfDatabaseIsRefusedWithoutRepeatingItsPassword() {
        assertThatThrownBy(() -> PostgresUrl.parse("mysql://ada:secret@db/typing"))
                .isInstanceOf(Failure.class)
                .hasMessageNotContaining("secret");
    }
}
