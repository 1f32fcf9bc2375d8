package dev.typeathon.ui.games;

import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.reviews.FlaggedGame;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.games.Reviews.Dossier;
import io.swagger.v3.oas.annotations.Operation;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The review of flagged games, for scripts. */
@RestController
class ReviewRoutes {

    record Ruling(@Nullable String decision, @Nullable String reason) {}

    record Waiting(String game, String player, Instant flaggedAt, List<Finding> findings) {}

    private final Reviews reviews;
    private final Games games;

    ReviewRoutes(Reviews reviews, Games games) {
        this.reviews = reviews;
        this.games = games;
    }

    @GetMapping("/api/reviews")
    @OpenTo(Audience.STAFF)
    @Operation(summary = "The flagged games that await the caller's review, the latest first.")
    Paged<Waiting> waiting(
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paged<FlaggedGame> page = reviews.waitingFor(caller, Paging.of(limit, offset));
        List<Waiting> rows = page.rows().stream()
                .map(one -> new Waiting(
                        one.game(), games.nameOf(one.player()).orElse(Games.GUEST), one.flaggedAt(), one.findings()))
                .toList();
        return new Paged<>(rows, page.total());
    }

    @GetMapping("/api/games/{id}/review")
    @OpenTo(Audience.EVERYONE)
    @Operation(
            summary =
                    "Where a game stands. Its player, and whoever oversees it, also get the findings and the decisions.")
    Dossier review(@PathVariable String id, Caller caller) {
        return reviews.dossier(caller, id);
    }

    @PostMapping("/api/games/{id}/review")
    @OpenTo(Audience.STAFF)
    @Operation(summary = "Accept a flagged game, void any finished game, or restore a voided one.")
    Dossier decide(@PathVariable String id, @RequestBody Ruling ruling, Caller caller) {
        return reviews.decide(
                caller, id, Verdict.named(ruling.decision()), Objects.requireNonNullElse(ruling.reason(), ""));
    }
}
