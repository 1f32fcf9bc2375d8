package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.EventJson;
import dev.typeathon.infra.Failure;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One kept-alive HTTP/1.1 connection, as a browser has. A load generator shares its cores with the server, and the JDK's
 * client would take a good part of them.
 */
public final class HttpConnection implements AutoCloseable {
    private static final ObjectMapper JSON = EventJson.newMapper();
    private static final int PATIENCE_MILLIS = 30_000;

    /** @param headers by their names in lower case */
    public record Response(int status, Map<String, String> headers, String text) {
        public JsonNode json() throws IOException {
            return JSON.readTree(text);
        }

        /** The body, if the request succeeded. */
        public JsonNode success() throws IOException {
            if (status >= 300) {
                throw new Failure("The server answered %d: %s".formatted(status, text));
            }
            return json();
        }
    }

    private final URI server;
    private final String fixedHeaders;
    private @Nullable Socket socket;
    private InputStream in = InputStream.nullInputStream();

    /** @param headers sent with every request, each like {@code Cookie: a=b} */
    public HttpConnection(String url, List<String> headers) {
        server = URI.create(url);
        fixedHeaders = "Host: " + server.getAuthority() + "\r\nContent-Type: application/json\r\n"
                + headers.stream().map(header -> header + "\r\n").collect(Collectors.joining());
    }

    public static HttpConnection withToken(String url, String token) {
        return new HttpConnection(url, List.of("Authorization: Bearer " + token));
    }

    public Response get(String path) throws IOException {
        return send("GET", path, new byte[0]);
    }

    public Response post(String path, Object body) throws IOException {
        return send("POST", path, JSON.writeValueAsBytes(body));
    }

    private Response send(String method, String path, byte[] body) throws IOException {
        var request = new ByteArrayOutputStream();
        request.write(
                (method + " " + path + " HTTP/1.1\r\n" + fixedHeaders + "Content-Length: " + body.length + "\r\n\r\n")
                        .getBytes(StandardCharsets.ISO_8859_1));
        request.write(body);
        try {
            request.writeTo(connected().getOutputStream());
            return read();
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    private Socket connected() throws IOException {
        if (socket == null) {
            socket = new Socket(server.getHost(), server.getPort());
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(PATIENCE_MILLIS);
            in = new BufferedInputStream(socket.getInputStream(), 2_048);
        }
        return socket;
    }

    private Response read() throws IOException {
        int status = Integer.parseInt(line().substring(9, 12));
        var headers = new HashMap<String, String>();
        for (String header = line(); !header.isEmpty(); header = line()) {
            int colon = header.indexOf(':');
            headers.merge(
                    header.substring(0, colon).toLowerCase(Locale.ROOT),
                    header.substring(colon + 1).strip(),
                    (a, b) -> a + "\n" + b);
        }
        byte[] body = headers.containsKey("transfer-encoding")
                ? chunks()
                : bytes(Integer.parseInt(headers.getOrDefault("content-length", "0")));
        if ("close".equals(headers.get("connection"))) {
            close();
        }
        return new Response(status, headers, new String(body, StandardCharsets.UTF_8));
    }

    private byte[] chunks() throws IOException {
        var body = new ByteArrayOutputStream();
        int size;
        do {
            size = Integer.parseInt(line(), 16);
            body.write(bytes(size));
            line();
        } while (size > 0);
        return body.toByteArray();
    }

    private byte[] bytes(int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException("The reply was cut short.");
        }
        return bytes;
    }

    private String line() throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException("The server closed the connection.");
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        Socket open = socket;
        socket = null;
        if (open != null) {
            open.close();
        }
    }
}
