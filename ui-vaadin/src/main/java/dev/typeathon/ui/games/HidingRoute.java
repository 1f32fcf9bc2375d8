package dev.typeathon.ui.games;

import dev.typeathon.command.games.GameHiding;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A player hides a past game, from a script. */
@RestController
@OpenTo(Audience.GUESTS)
class HidingRoute {
    private final GameHiding hiding;

    HidingRoute(GameHiding hiding) {
        this.hiding = hiding;
    }

    @PostMapping("/api/games/{id}/hide")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Make a practice game private for good, together with the games that hold its text.")
    void hide(@PathVariable String id, Caller caller) {
        hiding.hide(caller.actor(), id);
    }
}
