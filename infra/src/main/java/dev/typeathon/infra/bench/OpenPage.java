package dev.typeathon.infra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.Line;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** What a browser with the leaderboards open is to the server: a Vaadin session with the view in it, and a poll each second. */
final class OpenPage {
    private final Line line;

    private OpenPage(Line line) {
        this.line = line;
    }

    static OpenPage leaderboards(String url) throws IOException {
        Line.Reply first;
        try (var opening = new Line(url, List.of())) {
            first = opening.get("/?v-r=init&location=leaderboards&query=");
        }
        String cookies = first.headers()
                .getOrDefault("set-cookie", "")
                .lines()
                .map(cookie -> cookie.split(";")[0])
                .collect(Collectors.joining("; "));
        JsonNode config = first.success().path("appConfig");
        var navigation = Map.of(
                "type",
                "event",
                "node",
                1,
                "event",
                "ui-navigate",
                "data",
                Map.of(
                        "route",
                        "leaderboards",
                        "query",
                        "",
                        "appShellTitle",
                        "",
                        "historyState",
                        Map.of("idx", 0),
                        "trigger",
                        ""));
        var line = new Line(url, List.of("Cookie: " + cookies));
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
        if (!view.text().contains("live-boards")) {
            throw new Failure("The leaderboards page did not open: " + view.text());
        }
        return new OpenPage(line);
    }

    void watchWhile(BooleanSupplier wanted) throws IOException, InterruptedException {
        try (line) {
            while (wanted.getAsBoolean()) {
                int status =
                        line.get("/api/leaderboards/typing?limit=25&offset=0").status();
                if (status != 200 && status != 503) {
                    throw new Failure("The leaderboard answered %d.".formatted(status));
                }
                Thread.sleep(1_000);
            }
        }
    }
}
