package dev.typeathon.ui.bomb;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.bomb.BombGames;
import dev.typeathon.command.bomb.NewBombGame;
import dev.typeathon.command.bomb.SaveName;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.StartsGame;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Starting, saving and loading. Keys go to the route that all games share. */
@RestController
@OpenTo(Audience.GUESTS)
class BombRoutes {
    /** @param load the name of a save, whose own codes then take the place of any pack */
    record BombRequest(@Nullable String pack, @Nullable String load) {}

    record SaveRequest(
            @Nullable String name,
            @Nullable Integer from,
            @Nullable Boolean overwrite) {}

    record SavedGame(String name, String game, int score, int defused) {
        static SavedGame of(SaveShelved save) {
            return new SavedGame(
                    save.name(),
                    save.game(),
                    save.position().score(),
                    save.position().defused());
        }
    }

    record SavedGames(List<SavedGame> saves) {}

    private final BombGames games;

    BombRoutes(BombGames games) {
        this.games = games;
    }

    @PostMapping("/api/bomb-games")
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Start a bomb game, or go on from a save.")
    NewBombGame start(@RequestBody(required = false) @Nullable BombRequest body, Caller caller) {
        BombRequest request = Objects.requireNonNullElse(body, new BombRequest(null, null));
        return games.startOrLoad(caller.actor(), request.pack(), request.load());
    }

    @PostMapping("/api/bomb-games/{id}/saves")
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Save a paused bomb game, once `from` of its keys are stored.")
    SavedGame save(@PathVariable String id, @RequestBody SaveRequest request, Caller caller) {
        if (request.from() == null || request.from() < 0) {
            throw new Refusal("A save needs \"from\": the number of keys sent so far.");
        }
        var name = new SaveName(Objects.requireNonNullElse(request.name(), ""));
        boolean overwrite = Objects.requireNonNullElse(request.overwrite(), true);
        return SavedGame.of(games.save(caller.actor(), id, name, request.from(), overwrite));
    }

    @GetMapping("/api/bomb-saves")
    @Operation(summary = "The caller's saved bomb games, the latest first.")
    SavedGames saves(Caller caller) {
        return new SavedGames(
                games.savesOf(caller.actor()).stream().map(SavedGame::of).toList());
    }
}
