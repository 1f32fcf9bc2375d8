package dev.typeathon.infra.bench;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.Line;
import dev.typeathon.infra.bots.Visit;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What a browser with the leaderboards open is to the server: a session with the view in it, and a poll each second. */
final class OpenPage {
    private final Line line;

    private OpenPage(Line line) {
        this.line = line;
    }

    static OpenPage leaderboards(String url) throws IOException {
        Visit visit = Visit.to(url, "leaderboards", List.of());
        if (!visit.view().contains("live-boards")) {
            throw new Failure("The leaderboards page did not open: " + visit.view());
        }
        return new OpenPage(visit.line());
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
