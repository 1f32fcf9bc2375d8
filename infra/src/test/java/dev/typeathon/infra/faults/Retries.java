package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Makes each request again, until a server answers it with anything but "try again". */
final class Retries {
    /** Between any two requests, so that play is spread over the faults. */
    private static final int PAUSE_MILLIS = 100;

    private final Runnable onAcknowledged;

    Retries(Runnable onAcknowledged) {
        this.onAcknowledged = onAcknowledged;
    }

    JsonNode get(Api caller, String path) throws InterruptedException {
        return answered(() -> caller.get(path)).expect(200);
    }

    /** For a request that succeeds again when it is repeated. */
    JsonNode post(Api caller, String path, Object body) throws InterruptedException {
        return acknowledged(answered(() -> caller.post(path, body)));
    }

    /** For a request that is refused when it is repeated, as it is when a crash has taken the first reply. */
    void postOnce(Api caller, String path, Object body) throws InterruptedException {
        var tries = new AtomicInteger();
        Api.Reply reply = answered(() -> {
            tries.incrementAndGet();
            return caller.post(path, body);
        });
        if (reply.status() != 409 || tries.get() == 1) {
            acknowledged(reply);
        }
    }

    private JsonNode acknowledged(Api.Reply reply) {
        assertThat(reply.status())
                .as("%s: %s", reply.response().uri(), reply.text())
                .isBetween(200, 204);
        onAcknowledged.run();
        return reply.json();
    }

    private static Api.Reply answered(Supplier<Api.Reply> request) throws InterruptedException {
        while (true) {
            Thread.sleep(PAUSE_MILLIS);
            try {
                Api.Reply reply = request.get();
                if (reply.status() < 502) {
                    return reply;
                }
            } catch (UncheckedIOException unreachable) {
                // A page tries again, and so does this.
            }
        }
    }
}
