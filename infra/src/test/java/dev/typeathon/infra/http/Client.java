package dev.typeathon.infra.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A connection that sends and reads only when it is told to. */
final class Client implements AutoCloseable {
    record Reply(int status, String head, String body) {}

    private static final Pattern LENGTH = Pattern.compile("Content-Length: (\\d+)");

    private final Socket socket = new Socket();

    Client(int port) throws IOException {
        socket.setReceiveBufferSize(16 * 1024);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(90_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /** @param line such as {@code GET /} */
    Client begin(String line, String... headers) throws IOException {
        return send(line + " HTTP/1.1\r\nHost: x\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(joining()) + "\r\n");
    }

    Client send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
        return this;
    }

    /** Returns once the server is waiting for the body. */
    Client announce(String line, String... headers) throws IOException {
        begin(
                line,
                Stream.concat(Stream.of(headers), Stream.of("Expect: 100-continue"))
                        .toArray(String[]::new));
        assertThat(head()).startsWith("HTTP/1.1 100");
        return this;
    }

    String head() throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            if (next < 0) {
                throw new EOFException("The server hung up after: " + head);
            }
            head.append((char) next);
        }
        return head.toString();
    }

    /** A body without a length is read, as it is framed, until the server hangs up. */
    Reply reply() throws IOException {
        String head = head();
        Matcher length = LENGTH.matcher(head);
        String body = read(length.find() ? Integer.parseInt(length.group(1)) : Integer.MAX_VALUE);
        return new Reply(Integer.parseInt(head.split(" ")[1]), head, body);
    }

    String read(int bytes) throws IOException {
        return new String(socket.getInputStream().readNBytes(bytes), ISO_8859_1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
