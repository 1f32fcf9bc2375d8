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

    private final Line line;
    private final String path;
    private final String csrfToken;
    private int sent;
    private String view = "";

    private VaadinPage(Line line, JsonNode config) {
        this.line = line;
        path = "/?v-r=uidl&v-uiId=" + config.path("v-uiId").asInt();
        csrfToken = config.at("/uidl/Vaadin-Security-Key").asText();
    }

    public static VaadinPage open(String url, String route, List<String> headers) throws IOException {
        Line.Reply first;
        try (var opening = new Line(url, headers)) {
            first = opening.get("/?v-r=init&query=&location=" + route);
        }
        String cookies = first.headers()
                .getOrDefault("set-cookie", "")
                .lines()
                .map(cookie -> cookie.split(";")[0])
                .collect(Collectors.joining("; "));
        var line = new Line(
                url,
                Stream.concat(headers.stream(), Stream.of("Cookie: " + cookies)).toList());
        var page = new VaadinPage(line, first.success().path("appConfig"));
        var place = Map.<String, Object>of(
                "route", route, "query", "", "appShellTitle", "", "historyState", Map.of("idx", 0), "trigger", "");
        page.view = page.send("ui-navigate", place).text();
        return page;
    }

    /** The connection, which carries the page's session. */
    public Line line() {
        return line;
    }

    /** What the server sent to draw when the page opened. */
    public String view() {
        return view;
    }

    /** Asks what has changed. */
    public Line.Reply poll() throws IOException {
        Line.Reply reply = send("ui-poll", Map.of());
        if (reply.status() == 200 && !reply.text().contains("\"clientId\":" + sent)) {
            throw new Failure("Vaadin did not take a poll: " + reply.text());
        }
        return reply;
    }

    private Line.Reply send(String event, Map<String, Object> data) throws IOException {
        var call = Map.of("type", "event", "node", ROOT_NODE, "event", event, "data", data);
        Line.Reply reply =
                line.post(path, Map.of("csrfToken", csrfToken, "rpc", List.of(call), "syncId", sent, "clientId", sent));
        if (reply.status() == 200) {
            sent++;
        }
        return reply;
    }
}
