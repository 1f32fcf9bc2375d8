package dev.typeathon.ui.games;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.Commands;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What a player sends to a running game. */
@RestController
@RequestMapping("/api/games/{id}")
@OpenTo(Audience.GUESTS)
class InputRoutes {

    /** @param standing only for a finished game, so that a batch in mid-game reads nothing from the log */
    record Acknowledgement(
            @JsonUnwrapped Receipt receipt,
            @JsonUnwrapped @Nullable GameStanding standing) {}

    private final Commands commands;
    private final Games games;

    InputRoutes(Commands commands, Games games) {
        this.commands = commands;
        this.games = games;
    }

    @PostMapping("/input")
    @Operation(summary = "Send a batch of keys to a typing or bomb game. A 200 means that they are on disk.")
    Acknowledgement input(@PathVariable String id, @RequestBody KeyBatch batch, Caller caller) {
        Receipt receipt = commands.send(new PressKeys(id, caller.actor(), batch));
        return new Acknowledgement(receipt, receipt.status() == GameStatus.FINISHED ? games.standingOf(id) : null);
    }

    @PostMapping("/abandon")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Leave a game. One that has ended stays as it is.")
    void abandon(@PathVariable String id, Caller caller) {
        commands.send(new AbandonGame(id, caller.actor()));
    }
}
