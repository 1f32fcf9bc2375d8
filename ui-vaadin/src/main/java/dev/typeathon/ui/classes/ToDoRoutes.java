package dev.typeathon.ui.classes;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Result;
import dev.typeathon.query.classes.Status;
import dev.typeathon.query.classes.Verdict;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.StartsGame;
import dev.typeathon.ui.games.Games;
import dev.typeathon.ui.games.StoredGame;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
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
    record BestAttempt(String game, double wpm, double accuracy) {}

    /**
     * @param targets the pupil's own
     * @param status none while the read models are down
     */
    record OwnAssignment(
            String id,
            String name,
            @JsonProperty("class") String classId,
            @JsonUnwrapped Task task,
            @JsonUnwrapped Targets targets,
            @Nullable Status status,
            @Nullable BestAttempt best) {
        static OwnAssignment of(ToDo.Item item) {
            Assignment assignment = item.assignment();
            Mark mark = item.mark();
            Result best = mark == null ? null : mark.best();
            return new OwnAssignment(
                    assignment.id(),
                    assignment.name(),
                    item.group().id(),
                    assignment.task(),
                    item.targets(),
                    mark == null ? null : mark.status(),
                    best == null ? null : new BestAttempt(best.game(), best.wpm(), best.accuracy()));
        }
    }

    record OwnAssignments(List<OwnAssignment> assignments) {}

    /** @param notice what the pupil should know about how its text was made */
    record NewAttempt(String game, @Nullable String notice) {}

    /** @param status as if this were the only attempt */
    record JudgedAttempt(Status status, List<String> lacks, String sentence) {}

    private final ToDo toDo;
    private final Games games;

    ToDoRoutes(ToDo toDo, Games games) {
        this.toDo = toDo;
        this.games = games;
    }

    @GetMapping
    OwnAssignments list(Caller caller) {
        return new OwnAssignments(
                toDo.of(caller.actor().id()).stream().map(OwnAssignment::of).toList());
    }

    @PostMapping("/{id}/attempts")
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    NewAttempt attempt(@PathVariable String id, Caller caller) {
        StartTyping start = toDo.attempt(caller.actor().id(), id);
        return new NewAttempt(start.stream(), start.exercise().notice());
    }

    @GetMapping("/{id}/attempts/{game}")
    JudgedAttempt verdict(@PathVariable String id, @PathVariable String game, Caller caller) {
        ToDo.Item item = toDo.of(caller.actor().id(), id);
        StoredGame played = games.find(game);
        if (!caller.is(played.player())
                || !id.equals(Variants.in(played.events()).assignment())) {
            throw Refusal.unknown("This game is no attempt of yours at this assignment.");
        }
        Verdict verdict = Verdict.on(played.events(), games.review(played), item.targets())
                .orElseThrow(() -> Refusal.conflict("This attempt has no result."));
        boolean passedBefore = item.mark() != null && item.mark().status() == Status.PASSED;
        return new JudgedAttempt(
                verdict.status(),
                verdict.lacks().stream()
                        .map(lack -> lack.name().toLowerCase(Locale.ROOT))
                        .toList(),
                Wording.verdict(verdict, item.targets(), passedBefore));
    }
}
