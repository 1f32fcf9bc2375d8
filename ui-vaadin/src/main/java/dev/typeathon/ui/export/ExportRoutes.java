package dev.typeathon.ui.export;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.export.Dataset;
import dev.typeathon.query.export.EventStream;
import dev.typeathon.query.export.Export;
import dev.typeathon.query.export.PlayerDirectory;
import dev.typeathon.query.export.Selection;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Downloads;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The downloads, and the request to fill the topic again. */
@RestController
@OpenTo(Audience.ORGANISERS)
class ExportRoutes {
    record Republishing(String topic) {}

    private final Export export;
    private final PlayerDirectory players;
    private final EventStream stream;

    ExportRoutes(EventLog log, PlayerDirectory players, Envelope envelope, EventStream stream) {
        this.export = new Export(log, players, envelope, GameRegistry::cellsOf);
        this.players = players;
        this.stream = stream;
    }

    @GetMapping("/api/export/events.jsonl")
    void events(
            @RequestParam(required = false) @Nullable String since,
            @RequestParam(required = false) @Nullable String player,
            @RequestParam(defaultValue = "false") boolean pseudonymous,
            HttpServletResponse response)
            throws IOException {
        Selection selection = Selection.of(since, player, players).pseudonymous(pseudonymous);
        export.events(selection, download("events.jsonl", "application/x-ndjson", selection, response));
    }

    @GetMapping("/api/export/{table:games|keys|answers}.csv")
    void table(
            @PathVariable String table,
            @RequestParam(required = false) @Nullable String since,
            @RequestParam(required = false) @Nullable String player,
            @RequestParam(defaultValue = "false") boolean raw,
            @RequestParam(defaultValue = "false") boolean pseudonymous,
            HttpServletResponse response)
            throws IOException {
        Selection selection = Selection.of(since, player, players).pseudonymous(pseudonymous);
        export.csv(
                Dataset.valueOf(table.toUpperCase(Locale.ROOT)),
                selection,
                raw,
                download(table + ".csv", "text/csv;charset=UTF-8", selection, response));
    }

    @PostMapping("/api/stream/republish")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Republishing republish() {
        stream.republish();
        return new Republishing(stream.topic());
    }

    private static OutputStream download(String name, String type, Selection selection, HttpServletResponse response)
            throws IOException {
        return Downloads.begin(
                response, type, (selection.pseudonymous() ? "typeathon-pseudonymous-" : "typeathon-") + name);
    }
}
