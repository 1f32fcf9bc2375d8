package dev.typeathon.infra.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds every thread of the server with a request that stalls, lets more queue behind them, and then lets go. */
@Tag("slow")
class OverloadIT {
    private static final int THREADS = 200;
    private static final String STALLS =
            "POST /api/tokens HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{";
    private static final String QUEUES = "GET /api/schemas/ HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";

    private final Server server = Server.shared();
    private Duration held = Duration.ofMillis(500);

    @Test
    void theServerAsksForFewerRequestsThenRefusesSomeAndRecovers() {
        List<String> replies = Api.eventually()
                .until(this::flood, all -> all.stream().anyMatch(reply -> reply.startsWith("HTTP/1.1 503")));

        assertThat(replies)
                .filteredOn(reply -> reply.startsWith("HTTP/1.1 503"))
                .allMatch(reply -> reply.contains("Retry-After: "));
        assertThat(replies).anyMatch(reply -> reply.startsWith("HTTP/1.1 200") && reply.contains("Send-Every: 3000"));
        Api.Reply afterwards = server.api().get("/api/schemas/");
        assertThat(afterwards.status()).isEqualTo(200);
        assertThat(afterwards.header("Send-Every")).isNull();
    }

    /** The queue cannot be seen from outside, so each try holds it for longer than the last. */
    private List<String> flood() throws IOException, InterruptedException {
        var stalled = new ArrayList<Socket>();
        var queued = new ArrayList<Socket>();
        try {
            send(STALLS, THREADS, stalled);
            send(QUEUES, Overload.REFUSE_AT + 200, queued);
            Thread.sleep(held.toMillis());
            held = held.multipliedBy(2);
            for (Socket socket : stalled) {
                socket.getOutputStream().write('}');
            }
            var heads = new ArrayList<String>();
            for (Socket socket : queued) {
                heads.add(new String(socket.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1)
                        .split("\r\n\r\n")[0]);
            }
            return heads;
        } finally {
            for (Socket socket :
                    Stream.concat(stalled.stream(), queued.stream()).toList()) {
                socket.close();
            }
        }
    }

    private void send(String request, int times, List<Socket> sockets) throws IOException {
        for (int each = 0; each < times; each++) {
            var socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
            sockets.add(socket);
            socket.setSoTimeout(90_000);
            socket.getOutputStream().write(request.getBytes(StandardCharsets.ISO_8859_1));
        }
    }
}
