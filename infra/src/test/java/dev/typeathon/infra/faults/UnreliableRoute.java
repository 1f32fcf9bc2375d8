package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.bots.Line;
import dev.typeathon.infra.bots.Typist;
import java.io.IOException;
import java.util.Random;

/** A network that loses requests, loses replies, holds requests up, and delivers old ones again. */
final class UnreliableRoute implements Typist.Route {
    private static final double EACH_FAULT = 0.06;
    private static final int LONGEST_DELAY_MILLIS = 800;

    private record Request(String path, Object body) {}

    private final Line line;
    private final Random random;
    private Request earlier;

    UnreliableRoute(Line line, Random random) {
        this.line = line;
        this.random = random;
    }

    @Override
    public Line.Reply post(String path, Object body) throws IOException, InterruptedException {
        if (strikes()) {
            throw new IOException("The request was lost.");
        }
        if (strikes()) {
            Thread.sleep(random.nextInt(LONGEST_DELAY_MILLIS));
        }
        Line.Reply reply = line.post(path, body);
        if (earlier == null || random.nextBoolean()) {
            earlier = new Request(path, body);
        }
        if (strikes()) {
            Line.Reply echo = line.post(earlier.path(), earlier.body());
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
