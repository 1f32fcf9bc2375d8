package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Vaadin page, opened as a browser opens it, but without one. */
public record Visit(Line line, String view) {
    /** The line carries the page's session; {@code view} is what the server sent to draw. */
    public static Visit to(String url, String route, List<String> headers) throws IOException {
        Line.Reply first;
        try (var opening = new Line(url, headers)) {
            first = opening.get("/?v-r=init&query=&location=" + route);
        }
        String cookies = first.headers()
                .getOrDefault("set-cookie", "")
                .lines()
                .map(cookie -> cookie.split(";")[0])
                .collect(Collectors.joining("; "));
        JsonNode config = first.success().path("appConfig");
        var place = Map.of(
                "route", route, "query", "", "appShellTitle", "", "historyState", Map.of("idx", 0), "trigger", "");
        var navigation = Map.of("type", "event", "node", 1, "event", "ui-navigate", "data", place);
        var line = new Line(
                url,
                Stream.concat(headers.stream(), Stream.of("Cookie: " + cookies)).toList());
        Line.Reply view = line.post(
                "/?v-r=uidl&v-uiId=" + config.path("v-uiId").asInt(),
                Map.of(
                        "csrfToken",
                        config.at("/uidl/Vaadin-Security-Key").asText(),
                        "rpc",
                        List.of(navigation),
                        "syncId",
                        0,
                        "clientId",
                        0));
        return new Visit(line, view.text());
    }
}
