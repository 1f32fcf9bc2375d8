package dev.typeathon.ui.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.typing.CorrectionWords;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.BodyLimit;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Setting an assignment and attempting it. */
@RestController
@OpenTo(Audience.STAFF)
class AssignmentRoutes {
    record AssignmentOrder(
            @Nullable String name,
            @Nullable String mode,
            @Nullable Integer seconds,
            @Nullable Boolean punctuation,
            @Nullable Integer words,
            @Nullable String length,
            @Nullable String pack,
            @Nullable String text,
            @Nullable Boolean numbers,
            @Nullable String keys,
            @Nullable Instant due,
            @Nullable Double wpm,
            @Nullable Double accuracy) {
        TextRequest request() {
            return new TextRequest(mode, seconds, punctuation, words, length, pack, text, numbers, keys);
        }

        Targets targets() {
            if (due == null) {
                throw new Refusal("An assignment needs \"due\", such as 2027-01-15T16:00:00Z.");
            }
            return new Targets(due, wpm, accuracy);
        }
    }

    record NewAssignment(String id) {}

    record NewAttempt(String game) {}

    private final Assignments assignments;
    private final CorrectionWords corrections;

    AssignmentRoutes(Assignments assignments, CorrectionWords corrections) {
        this.assignments = assignments;
        this.corrections = corrections;
    }

    @PostMapping("/api/classes/{id}/assignments")
    @BodyLimit(kilobytes = 128) // Room for the longest custom text, even with every character escaped.
    @ResponseStatus(HttpStatus.CREATED)
    NewAssignment set(@PathVariable String id, @RequestBody AssignmentOrder order, Caller caller) {
        String name = Objects.requireNonNullElse(order.name(), "");
        return new NewAssignment(assignments.set(id, name, order.request(), order.targets(), caller.staff()));
    }

    @PostMapping("/api/assignments/{id}/attempts")
    @OpenTo(Audience.PLAYERS)
    @ResponseStatus(HttpStatus.CREATED)
    NewAttempt attempt(@PathVariable String id, Caller caller) {
        String pupil = caller.actor().id();
        return new NewAttempt(
                assignments.attempt(id, pupil, () -> corrections.of(pupil).openCounts()).stream());
    }
}
