package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.Typist;
import java.io.IOException;
import java.util.Random;

/** A network that loses requests, loses replies, holds requests up, and delivers old ones again. */
final class UnreliableRoute implements Typist.Transport {
    private static final double EACH_FAULT = 0.06;
    private static final int LONGEST_DELAY_MILLIS = 800;

    private record Request(String path, Object body) {}

    private final HttpConnection connection;
    private final Random random;
    private Request earlier;

    UnreliableRoute(HttpConnection connection, Random random) {
        this.connection = connection;
        this.random = random;
    }

    @Override
    public HttpConnection.Response post(String path, Object body) throws IOException, InterruptedException {
        if (strikes()) {
            throw new IOException("The request was lost.");
        }
        if (strikes()) {
            Thread.sleep(random.nextInt(LONGEST_DELAY_MILLIS));
        }
        HttpConnection.Response reply = connection.post(path, body);
        if (earlier == null || random.nextBoolean()) {
            earlier = new Request(path, body);
        }
        if (strikes()) {
            HttpConnection.Response echo = connection.post(earlier.path(), earlier.body());
            assertThat(echo.status()).as("a repeat: %s", echo.text()).isIn(200, 201, 502, 503, 504);
        }
        if (strikes()) {
            throw new IOException("The reply was lost.");
        }
        return reply;
    }

    private boolean strikes() {
        return random.nextDouble() < EACH_FAULT;
    }
}
