package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Vaadin page, opened and polled as a browser does it, but without one. */
public final class VaadinPage {
    private static final int ROOT_NODE = 1;

    private final HttpConnection connection;
    private final String path;
    private final String csrfToken;
    private int sent;
    private String view = "";

    private VaadinPage(HttpConnection connection, JsonNode config) {
        this.connection = connection;
        path = "/?v-r=uidl&v-uiId=" + config.path("v-uiId").asInt();
        csrfToken = config.at("/uidl/Vaadin-Security-Key").asText();
    }

    public static VaadinPage open(String url, String route, List<String> headers) throws IOException {
        HttpConnection.Response first;
        try (var opening = new HttpConnection(url, headers)) {
            first = opening.get("/?v-r=init&query=&location=" + route);
        }
        String cookies = first.headers()
                .getOrDefault("set-cookie", "")
                .lines()
                .map(cookie -> cookie.split(";")[0])
                .collect(Collectors.joining("; "));
        var connection = new HttpConnection(
                url,
                Stream.concat(headers.stream(), Stream.of("Cookie: " + cookies)).toList());
        var page = new VaadinPage(connection, first.success().path("appConfig"));
        var place = Map.<String, Object>of(
                "route", route, "query", "", "appShellTitle", "", "historyState", Map.of("idx", 0), "trigger", "");
        page.view = page.send("ui-navigate", place).text();
        return page;
    }

    /** The connection, which carries the page's session. */
    public HttpConnection connection() {
        return connection;
    }

    /** What the server sent to draw when the page opened. */
    public String view() {
        return view;
    }

    /** Asks what has changed. */
    public HttpConnection.Response poll() throws IOException {
        HttpConnection.Response reply = send("ui-poll", Map.of());
        if (reply.status() == 200 && !reply.text().contains("\"clientId\":" + sent)) {
            throw new Failure("Vaadin did not take a poll: " + reply.text());
        }
        return reply;
    }

    private HttpConnection.Response send(String event, Map<String, Object> data) throws IOException {
        var call = Map.of("type", "event", "node", ROOT_NODE, "event", event, "data", data);
        HttpConnection.Response reply = connection.post(
                path, Map.of("csrfToken", csrfToken, "rpc", List.of(call), "syncId", sent, "clientId", sent));
        if (reply.status() == 200) {
            sent++;
        }
        return reply;
    }
}
