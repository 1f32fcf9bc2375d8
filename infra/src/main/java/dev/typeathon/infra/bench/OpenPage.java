package dev.typeathon.infra.bench;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.bots.HttpConnection;
import dev.typeathon.infra.bots.VaadinPage;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What a browser with the leaderboards open is to the server: a session with the view in it, and a poll each second. */
final class OpenPage {
    private final VaadinPage page;

    private OpenPage(VaadinPage page) {
        this.page = page;
    }

    static OpenPage leaderboards(String url) throws IOException {
        VaadinPage page = VaadinPage.open(url, "leaderboards", List.of());
        if (!page.view().contains("board-tabs")) {
            throw new Failure("The leaderboards page did not open: " + page.view());
        }
        return new OpenPage(page);
    }

    void watchWhile(BooleanSupplier wanted) throws IOException, InterruptedException {
        HttpConnection connection = page.connection();
        try (connection) {
            while (wanted.getAsBoolean()) {
                int status = page.poll().status();
                if (status != 200 && status != 503) {
                    throw new Failure("The leaderboard answered %d.".formatted(status));
                }
                Thread.sleep(1_000);
            }
        }
    }
}
