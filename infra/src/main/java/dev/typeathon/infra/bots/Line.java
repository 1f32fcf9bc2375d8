package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * An HTTP connection under its released name.
 *
 * @deprecated Use {@link HttpConnection}.
 */
@Deprecated
public final class Line implements AutoCloseable {
    /** @deprecated Use {@link HttpConnection.Response}. */
    @Deprecated
    public record Reply(int status, Map<String, String> headers, String text) {
        private static Reply of(HttpConnection.Response response) {
            return new Reply(response.status(), response.headers(), response.text());
        }

        public JsonNode json() throws IOException {
            return response().json();
        }

        public JsonNode success() throws IOException {
            return response().success();
        }

        private HttpConnection.Response response() {
            return new HttpConnection.Response(status, headers, text);
        }
    }

    private final HttpConnection connection;

    Line(HttpConnection connection) {
        this.connection = connection;
    }

    public Line(String url, List<String> headers) {
        this(new HttpConnection(url, headers));
    }

    public static Line withToken(String url, String token) {
        return new Line(HttpConnection.withToken(url, token));
    }

    static Typist.Transport asTransport(Typist.Route route) {
        return (path, body) -> route.post(path, body).response();
    }

    public Reply get(String path) throws IOException {
        return Reply.of(connection.get(path));
    }

    public Reply post(String path, Object body) throws IOException {
        return Reply.of(connection.post(path, body));
    }

    @Override
    public void close() throws IOException {
        connection.close();
    }
}
