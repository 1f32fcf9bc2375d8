package dev.typeathon.ui.typing;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.KeyboardLayout;
import dev.typeathon.command.typing.Ladders;
import dev.typeathon.command.typing.Rung;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.typing.TypingMode;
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
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The caller's own ladder for beginners. */
@RestController
@OpenTo(Audience.GUESTS)
class LadderRoutes {

    /** @param layout without it, the one in the caller's settings */
    record LessonOrder(@Nullable String layout) {}

    record EndedLesson(@Nullable String game) {}

    /** @param wpm with {@code accuracy}, what a lesson must reach for the next key */
    record Ladder(String layout, int rung, List<String> keys, List<String> ahead, int wpm, int accuracy) {
        static Ladder at(Rung rung) {
            return new Ladder(
                    rung.layout().label(),
                    rung.number(),
                    rung.keys(),
                    rung.ahead(),
                    Rung.TARGET_WPM,
                    Rung.TARGET_ACCURACY);
        }
    }

    record NewLesson(String id, TypingMode mode, String text, int rules, Ladder ladder) {}

    record LessonOutcome(boolean passed, Ladder ladder) {}

    private final Ladders ladders;

    LadderRoutes(Ladders ladders) {
        this.ladders = ladders;
    }

    @GetMapping("/api/ladder")
    @Operation(summary = "The keys that the caller has on the ladder, and those ahead.")
    Ladder ladder(@RequestParam(required = false) @Nullable String layout, Caller caller) {
        return Ladder.at(ladders.rungOf(caller.actor(), layoutOf(layout, caller)));
    }

    @PostMapping("/api/ladder/lessons")
    @StartsGame
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Start a typing game on the keys of the caller's rung.")
    NewLesson begin(@RequestBody LessonOrder order, Caller caller) {
        Ladders.Lesson lesson = ladders.begin(caller.actor(), layoutOf(order.layout(), caller));
        Exercise exercise = lesson.start().exercise();
        return new NewLesson(
                lesson.start().stream(),
                exercise.mode(),
                exercise.text(),
                StartTyping.rules(),
                Ladder.at(lesson.rung()));
    }

    @PostMapping("/api/ladder/outcomes")
    @Operation(summary = "Whether a lesson was passed, and the ladder with the key that it has earned.")
    LessonOutcome conclude(@RequestBody EndedLesson lesson, Caller caller) {
        if (lesson.game() == null) {
            throw new Refusal("\"game\" must be the id of a lesson.");
        }
        Ladders.Outcome outcome = ladders.conclude(caller.actor(), lesson.game());
        return new LessonOutcome(outcome.passed(), Ladder.at(outcome.rung()));
    }

    private static KeyboardLayout layoutOf(@Nullable String named, Caller caller) {
        return KeyboardLayout.named(
                Objects.requireNonNullElse(named, caller.preferences().layout()));
    }
}
