package dev.typeathon.ui.trivia;

import dev.typeathon.command.Commands;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.StartsGame;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Trivia, for scripts and for the page. */
@RestController
@RequestMapping("/api/trivia-games")
@OpenTo(Audience.GUESTS)
class TriviaRoutes {
    /** The addresses of a pack's background and of its host. */
    record Poster(String background, String host) {}

    private final Commands commands;
    private final Library library;
    private final Clock clock;

    TriviaRoutes(Commands commands, Library library, Clock clock) {
        this.commands = commands;
        this.library = library;
        this.clock = clock;
    }

    @Operation(summary = "The background and the host of a pack of questions")
    @GetMapping("/poster")
    Poster poster(@RequestParam(required = false) @Nullable String pack) {
        QuestionPack chosen = library.questions(pack);
        return new Poster(chosen.background().address(), chosen.host().asking().address());
    }

    @Operation(summary = "Deal a trivia game")
    @PostMapping
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    Table deal(@RequestBody(required = false) @Nullable NewQuiz quiz, Caller caller, HttpServletResponse response) {
        return timed(
                commands.send(Objects.requireNonNullElse(quiz, NewQuiz.USUAL).asCommand(caller.actor())), response);
    }

    @Operation(summary = "Make a move; one with an old turn changes nothing")
    @PostMapping("/{id}/moves")
    Table move(@PathVariable String id, @RequestBody MoveRequest move, Caller caller, HttpServletResponse response) {
        return timed(commands.send(move.asCommand(id, caller.actor())), response);
    }

    private Table timed(Table table, HttpServletResponse response) {
        Long left = TimeLeft.of(table, clock);
        if (left != null) {
            response.setHeader(TimeLeft.HEADER, left.toString());
        }
        return table;
    }
}
