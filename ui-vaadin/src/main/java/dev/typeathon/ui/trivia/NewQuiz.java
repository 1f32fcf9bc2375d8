package dev.typeathon.ui.trivia;

import dev.typeathon.command.Actor;
import dev.typeathon.command.trivia.StartTrivia;
import dev.typeathon.command.trivia.TriviaSettings;
import dev.typeathon.events.GameKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The choices for a new game, each of which may be left out. */
record NewQuiz(
        @Nullable String pack,
        @Nullable Integer players,
        @Nullable Integer seconds,
        @Nullable Integer questions) {
    static final NewQuiz USUAL = new NewQuiz(null, null, null, null);

    private TriviaSettings settings() {
        return new TriviaSettings(
                Objects.requireNonNullElse(players, 1),
                seconds,
                Objects.requireNonNullElse(questions, TriviaSettings.USUAL_QUESTIONS));
    }

    StartTrivia asCommand(Actor actor) {
        return new StartTrivia(GameKind.TRIVIA.newId(), actor, pack, settings());
    }
}
