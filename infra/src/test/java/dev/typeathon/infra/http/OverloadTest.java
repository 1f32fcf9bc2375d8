package dev.typeathon.infra.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.games.Heartbeat;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds every thread of a server, lets more requests queue behind them, and then lets go. */
class OverloadTest {
    @AutoClose
    private Store store;

    @AutoClose
    private SmallServer server;

    @BeforeEach
    void holdEveryThread(@TempDir Path folder) throws IOException {
        store = Store.open(new StoreLocation(folder, null));
        server = new SmallServer(BodyDeadline.USUAL, context -> {
            context.registerBean(Store.class, () -> store);
            context.registerBean(Clock.class, Clock::systemUTC);
            context.registerBean(Heartbeat.class);
            context.registerBean(Overload.class);
        });
        for (int held = 1; held <= SmallServer.THREADS; held++) {
            server.connect().begin("GET /hold");
            Api.eventually().until(server.releases::getQueueLength, Predicate.isEqual(held));
        }
    }

    @AfterEach
    void letGo() {
        server.releases.release(SmallServer.THREADS);
    }

    private List<Client> queue(int requests) throws IOException {
        var queued = new ArrayList<Client>();
        for (int each = 0; each < requests; each++) {
            queued.add(server.connect().begin("GET /api/anything"));
        }
        Api.eventually().until(() -> server.threads().backlog() == requests);
        return queued;
    }

    @Test
    void theServerAsksForFewerRequestsThenRefusesSomeAndRecovers() throws IOException {
        List<Client> queued = queue(Overload.REFUSE_AT + 20);

        letGo();

        var heads = new ArrayList<String>();
        for (Client client : queued) {
            heads.add(client.head());
        }
        assertThat(heads)
                .filteredOn(head -> head.startsWith("HTTP/1.1 503"))
                .isNotEmpty()
                .allMatch(head -> head.contains("Retry-After: "));
        assertThat(heads).anyMatch(head -> head.startsWith("HTTP/1.1 200") && head.contains("Send-Every: 3000"));
        assertThat(server.connect().begin("GET /api/anything").head())
                .startsWith("HTTP/1.1 200")
                .doesNotContain("Send-Every");
    }

    @Test
    void aSpareThreadTakesTheRequestsThatWereQueuedAlready() throws IOException {
        List<Client> queued = queue(3);

        server.threads().add();

        for (Client client : queued) {
            assertThat(client.reply().status()).isEqualTo(200);
        }
    }
}
