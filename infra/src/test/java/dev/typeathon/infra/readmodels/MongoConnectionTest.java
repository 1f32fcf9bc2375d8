package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.mongodb.spi.dns.DnsClient;
import com.mongodb.spi.dns.DnsException;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Unavailable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MongoConnectionTest {
    /** A record of this name may point at 127.0.0.1, since the two share a "domain". So nothing is really looked up. */
    private static final String URI = "mongodb+srv://db.0.0.1/typeathon?tls=false";

    private final MadeUpLog log = new MadeUpLog();

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(strings = {"TXT SRV", "SRV"})
    void withDnsDownTheNodeStartsSaysWhyAndRecovers(String unanswered) {
        log.register("ada");
        var down = new AtomicBoolean(true);
        try (var server = new EmbeddedServer()) {
            String port = server.uri().replaceAll(".*:", "");
            DnsClient dns = (name, type) -> {
                if (down.get() && unanswered.contains(type)) {
                    throw new DnsException("Timed out.", new IOException());
                }
                return type.equals("SRV") ? List.of("0 0 " + port + " 127.0.0.1.") : List.of();
            };
            try (var home = new ReadModelHome(URI, dns, data, "ours", log);
                    var projector = new LiveProjector(home, log, new SetClock())) {
                eventually()
                        .untilAsserted(() -> assertThatThrownBy(() -> projector.position(OptionalLong.empty()))
                                .hasMessageContaining("DNS"));
                assertThatThrownBy(() -> home.models().read(Generation::name)).isInstanceOf(Unavailable.class);

                down.set(false);

                eventually()
                        .untilAsserted(() -> assertThatThrownBy(() -> projector.position(OptionalLong.empty()))
                                .hasMessageContaining("being built"));
                assertThat(new ReadSide(home.database(), log, "ours").catchUp().names("typing"))
                        .containsExactly("ada");
                assertThat(projector.position(OptionalLong.empty())).isEqualTo(log.head());
            }
        }
    }

    @Test
    void aResolverThatHangsHoldsUpNeitherTheStartNorAQuery() {
        var answer = new CompletableFuture<List<String>>();
        try (var home = new ReadModelHome(URI, (name, type) -> answer.join(), data, "ours", log)) {
            assertThatThrownBy(() -> home.models().read(Generation::name)).hasMessageContaining("does not answer");
        } finally {
            answer.completeExceptionally(new IOException());
        }
    }

    @Test
    void noFailureHoldsThePassword() {
        DnsClient down = (name, type) -> {
            throw new DnsException("Timed out.", new IOException());
        };
        try (var connection = new MongoConnection("mongodb+srv://ada:hunter2@db.0.0.1/", down)) {
            assertThatThrownBy(connection::database)
                    .hasMessageContaining("DNS")
                    .hasMessageNotContaining("hunter2")
                    .hasNoCause();
        }
        assertThatThrownBy(() -> new MongoConnection("mongodb+srv://ada:hunter2/x@db.0.0.1/", down))
                .hasMessageContaining("--mongo-uri cannot be used")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    private static ConditionFactory eventually() {
        return await().atMost(Duration.ofSeconds(60));
    }
}
