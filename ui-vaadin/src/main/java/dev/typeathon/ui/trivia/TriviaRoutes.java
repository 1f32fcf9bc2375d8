package dev.typeathon.ui.trivia;

import dev.typeathon.command.Commands;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Trivia for scripts. */
@RestController
@RequestMapping("/api/trivia-games")
@OpenTo(Audience.GUESTS)
class TriviaRoutes {
    private final Commands commands;

    TriviaRoutes(Commands commands) {
        this.commands = commands;
    }

    @Operation(summary = "Deal a trivia game")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Table deal(@RequestBody(required = false) @Nullable NewQuiz quiz, Caller caller) {
        return commands.send(Objects.requireNonNullElse(quiz, NewQuiz.USUAL).asCommand(caller.actor()));
    }

    @Operation(summary = "Make a move; one with an old turn changes nothing")
    @PostMapping("/{id}/moves")
    Table move(@PathVariable String id, @RequestBody MoveRequest move, Caller caller) {
        return commands.send(move.asCommand(id, caller.actor()));
    }
}
