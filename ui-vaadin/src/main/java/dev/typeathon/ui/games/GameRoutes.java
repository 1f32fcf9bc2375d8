package dev.typeathon.ui.games;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows a game of any kind. */
@RestController
@RequestMapping("/api/games/{id}")
@OpenTo(Audience.EVERYONE)
class GameRoutes {

    /**
     * @param player a name
     * @param reason why it was abandoned, if it was
     */
    record GameSummary(
            String id,
            GameKind kind,
            String player,
            GameStatus status,
            @Nullable String reason,

            @JsonProperty("private") @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean isPrivate,

            @JsonUnwrapped GameStanding standing,
            @Nullable Object result,
            @Nullable Object unrounded,
            @JsonUnwrapped @Nullable Object variant,
            @JsonUnwrapped @Nullable Object toGoOn) {}

    private final Games games;
    private final GameAccess access;
    private final Envelope envelope;

    GameRoutes(Games games, GameAccess access, Envelope envelope) {
        this.games = games;
        this.access = access;
        this.envelope = envelope;
    }

    @GetMapping
    @Operation(summary = "A game's status and result. Its player also gets what a reloaded page needs to go on.")
    GameSummary game(@PathVariable String id, Caller caller) {
        StoredGame game = games.find(id);
        access.mustKnowOf(caller, game);
        KindOfGame kind = games.kindOf(game);
        boolean shown = access.maySeeResult(caller, game);
        return new GameSummary(
                id,
                game.kind(),
                games.playerOf(game, caller),
                game.status(),
                game.last() instanceof GameAbandoned abandoned ? abandoned.reason() : null,
                games.isPrivate(id),
                games.standing(game),
                shown ? kind.result(game).orElse(null) : null,
                shown ? kind.unrounded(game).orElse(null) : null,
                shown ? kind.variant(game).orElse(null) : null,
                access.mayGoOn(caller, game) ? kind.toGoOn(game) : null);
    }

    @GetMapping("/record")
    @Operation(summary = "A game's record. That of a typing game is what `typeathon score` reads.")
    Object record(@PathVariable String id, Caller caller) {
        StoredGame game = games.find(id);
        access.mustCopy(caller, game);
        return games.kindOf(game)
                .record(game)
                .orElseThrow(() -> Refusal.unknown("A %s game has no record. Ask for its events."
                        .formatted(game.kind().label())));
    }

    @GetMapping("/events")
    @Operation(summary = "A game's CloudEvents in order, one a line; once it has ended, or to whoever oversees it.")
    void events(@PathVariable String id, Caller caller, HttpServletResponse response) throws IOException {
        StoredGame game = games.find(id);
        access.mustWatch(caller, game);
        response.setContentType("application/x-ndjson;charset=UTF-8");
        for (LoggedEvent logged : games.disclosed(game)) {
            envelope.writeLine(logged, response.getOutputStream());
        }
    }
}
