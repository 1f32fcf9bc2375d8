package dev.typeathon.ui.classes;

import dev.typeathon.command.classes.Assignments;
import dev.typeathon.query.typing.CorrectionWords;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A pupil's assignments, and attempts at them. */
@RestController
@RequestMapping("/api/assignments")
@OpenTo(Audience.PLAYERS)
class ToDoRoutes {
    record NewAttempt(String game) {}

    private final Assignments assignments;
    private final CorrectionWords corrections;

    ToDoRoutes(Assignments assignments, CorrectionWords corrections) {
        this.assignments = assignments;
        this.corrections = corrections;
    }

    @PostMapping("/{id}/attempts")
    @ResponseStatus(HttpStatus.CREATED)
    NewAttempt attempt(@PathVariable String id, Caller caller) {
        String pupil = caller.actor().id();
        return new NewAttempt(
                assignments.attempt(id, pupil, () -> corrections.of(pupil).openCounts()).stream());
    }
}
