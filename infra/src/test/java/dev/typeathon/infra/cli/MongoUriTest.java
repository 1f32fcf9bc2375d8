package dev.typeathon.infra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.ConnectionString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MongoUriTest {
    @ParameterizedTest
    @ValueSource(strings = {"a/b", "12/b", "100%", "a@b", "12/?b", "a:b+c", "é #"})
    void aPasswordNeedsNoEscaping(String password) {
        var uri = new ConnectionString(
                new MongoUri().convert("mongodb://ada:" + password + "@one,two:27018/typing?appName=@a@"));

        assertThat(uri.getPassword()).isEqualTo(password.toCharArray());
        assertThat(uri.getHosts()).containsExactly("one", "two:27018");
        assertThat(uri.getDatabase()).isEqualTo("typing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mongodb://ada:a%2Fb+c@db",
                "mongodb://db:27017?w=majority",
                "mongodb://[::1]/typing?tls=true;w=1"
            })
    void whatTheDriverTakesKeepsItsMeaning(String uri) {
        assertThat(new ConnectionString(new MongoUri().convert(uri))).isEqualTo(new ConnectionString(uri));
    }
}
