package dev.typeathon.command.contests;

import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The texts of a typing contest. */
final class DrawnTexts implements Material {
    private final Created terms;
    private final List<TextDrawn> texts = new ArrayList<>();
    private boolean friendly;

    DrawnTexts(Created terms) {
        this.terms = terms;
    }

    @Override
    public void evolve(ContestEvent event) {
        if (event instanceof TextDrawn text) {
            texts.add(text);
        } else if (event instanceof RaceHosted) {
            friendly = true;
        }
    }

    List<TextDrawn> all() {
        return List.copyOf(texts);
    }

    @Override
    public int count() {
        return texts.size();
    }

    @Override
    public TextDrawn drawNext(Draw draw) {
        return draw.next(terms, texts);
    }

    /** A text without a clock gets a second for each character, which is 12 WPM. */
    @Override
    public Duration timeFor(int attempt) {
        return Duration.ofSeconds(Objects.requireNonNullElse(
                terms.settings().seconds(), texts.get(attempt - 1).text().length()));
    }

    @Override
    public StartTyping start(String contest, AttemptId attempt, @Nullable Instant signal) {
        TextDrawn text = texts.get(attempt.attempt() - 1);
        Exercise exercise = Exercise.of(terms.mode(), terms.settings(), text.text(), text.source());
        return new StartTyping(
                attempt.gameIn(contest, terms.game()), attempt.player(), exercise, contest, signal, friendly);
    }
}
