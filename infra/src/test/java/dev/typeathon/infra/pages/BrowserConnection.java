package dev.typeathon.infra.pages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * One of a browser's connections, opened at its first request. The JDK's client cannot be held to six for each visitor, and
 * would do the work of 200 phones on the server's cores.
 */
final class BrowserConnection implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 180_000;

    record Reply(int status, List<String> headers, ByteArrayOutputStream body) {
        List<String> header(String name) {
            return headers.stream()
                    .filter(line -> line.regionMatches(true, 0, name, 0, name.length()))
                    .map(line -> line.substring(name.length() + 1).strip())
                    .toList();
        }

        String text() {
            InputStream sent = new ByteArrayInputStream(body.toByteArray());
            try (InputStream in = header("content-encoding").contains("gzip") ? new GZIPInputStream(sent) : sent) {
                return new String(in.readAllBytes(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final int port;
    private Socket socket = new Socket();
    private DataInputStream in;

    BrowserConnection(int port) {
        this.port = port;
    }

    /** @param headers whole lines */
    Reply send(String method, String target, String headers, byte[] body) throws IOException {
        var request = new ByteArrayOutputStream();
        String length = body.length == 0 ? "" : "content-length: " + body.length + "\r\n";
        request.write(
                (method + " " + target + " HTTP/1.1\r\nhost: 127.0.0.1:" + port + "\r\n" + headers + length + "\r\n")
                        .getBytes(ISO_8859_1));
        request.write(body);
        // The server closes a connection that has long been idle, and a browser then opens another.
        if (!socket.isConnected() || !isAnswered(request)) {
            connect();
            request.writeTo(socket.getOutputStream());
        }
        return read();
    }

    private boolean isAnswered(ByteArrayOutputStream request) throws IOException {
        try {
            request.writeTo(socket.getOutputStream());
            in.mark(1);
            boolean answered = in.read() >= 0;
            in.reset();
            return answered;
        } catch (SocketException closed) {
            return false;
        }
    }

    private void connect() throws IOException {
        socket.close();
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(PATIENCE_MILLIS);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    private Reply read() throws IOException {
        var reply =
                new Reply(Integer.parseInt(line().substring(9, 12)), new ArrayList<>(), new ByteArrayOutputStream());
        for (String header = line(); !header.isEmpty(); header = line()) {
            reply.headers().add(header);
        }
        List<String> length = reply.header("content-length");
        if (length.isEmpty()) {
            int size;
            do {
                size = Integer.parseInt(line(), 16);
                copy(size, reply);
                line();
            } while (size > 0);
        } else {
            copy(Integer.parseInt(length.get(0)), reply);
        }
        return reply;
    }

    private void copy(int count, Reply reply) throws IOException {
        var bytes = new byte[count];
        in.readFully(bytes);
        reply.body().write(bytes);
    }

    private String line() throws IOException {
        var line = new StringBuilder();
        for (int next = in.readUnsignedByte(); next != '\n'; next = in.readUnsignedByte()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
