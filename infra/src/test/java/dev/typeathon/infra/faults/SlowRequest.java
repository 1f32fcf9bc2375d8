package dev.typeathon.infra.faults;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;

/** A request that the server has begun on, and whose body is held back. */
final class SlowRequest implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 90_000;

    private final Socket socket;
    private final BufferedReader replies;
    private final String body;

    SlowRequest(Server server, Api caller, String path, String body) throws IOException {
        this.body = body;
        socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        socket.setSoTimeout(PATIENCE_MILLIS);
        replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
        send(String.join(
                "\r\n",
                "POST " + path + " HTTP/1.1",
                "Host: 127.0.0.1",
                "Authorization: Bearer " + caller.token(),
                "Content-Type: application/json",
                "Content-Length: " + body.length(),
                "Expect: 100-continue",
                "\r\n"));
        assertThat(status()).isEqualTo(100);
    }

    /** Sends the body, and returns the reply's status. */
    int complete() throws IOException {
        send(body);
        return status();
    }

    private void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(US_ASCII));
    }

    private int status() {
        String first = replies.lines()
                .filter(line -> line.startsWith("HTTP/"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The server hung up without a reply."));
        return Integer.parseInt(first.split(" ")[1]);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
