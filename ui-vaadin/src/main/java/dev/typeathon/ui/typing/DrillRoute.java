package dev.typeathon.ui.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.typing.DrillResults;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.games.Games;
import dev.typeathon.ui.games.StoredGame;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DrillRoute {
    record Changes(List<DrillResults.Change> keys) {}

    private final Games games;
    private final DrillResults results;

    DrillRoute(Games games, DrillResults results) {
        this.games = games;
        this.results = results;
    }

    /** For its player alone, because the figures from before it draw on private games too. */
    @GetMapping("/api/games/{id}/drill")
    @OpenTo(Audience.GUESTS)
    @Operation(summary = "How the keys of one's own drill went before it, and in it.")
    Changes changes(@PathVariable String id, Caller caller) {
        StoredGame game = games.find(id);
        caller.actor().mustOwnGameOf(game.player());
        DrillSet drill = Variants.in(game.events()).drill();
        if (drill == null) {
            throw Refusal.unknown("This game is not a drill.");
        }
        if (game.running()) {
            throw Refusal.conflict("This drill has not ended.");
        }
        return new Changes(results.of(drill, game.events()));
    }
}
