package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.command.trivia.Dealer;
import dev.typeathon.command.trivia.TriviaSettings;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A quiz for the room, as it is asked for.
 *
 * @param pack a pack's name, or nothing for the default
 * @param questions how many to ask, if the pack has so many
 * @param seconds the time for each bet, and again for each answer
 */
public record QuizPlan(
        String name,
        @Nullable String pack,
        int questions,
        int seconds,
        @Override boolean nicknames) implements Plan {

    public static final int USUAL_SECONDS = 20;

    public QuizPlan {
        name = Titles.checked("A contest", name);
        if (questions < 1 || questions > TriviaSettings.MOST_QUESTIONS) {
            throw new Refusal("A quiz has 1 to %d questions.".formatted(TriviaSettings.MOST_QUESTIONS));
        }
        if (seconds < 1 || seconds > TriviaSettings.MOST_SECONDS) {
            throw new Refusal("A quiz gives 1 to %d seconds for each bet and each answer."
                    .formatted(TriviaSettings.MOST_SECONDS));
        }
    }

    static QuizPlan of(String name, Format format, @Nullable Window window, boolean nicknames) {
        if (window != null) {
            throw new Refusal("A quiz is played live by the whole room, so it cannot have a window of time.");
        }
        return new QuizPlan(
                name,
                format.pack(),
                Objects.requireNonNullElse(format.questions(), TriviaSettings.USUAL_QUESTIONS),
                Objects.requireNonNullElse(format.seconds(), USUAL_SECONDS),
                nicknames);
    }

    @Override
    public List<Dealt> opening(String code, String author, Library library, RandomGenerator random, Instant now) {
        QuestionPack chosen = library.forContests().questions(pack);
        return List.of(new Dealt(
                code,
                name,
                chosen.name(),
                chosen.host(),
                chosen.background(),
                Dealer.CHIPS,
                seconds,
                Dealer.deck(chosen, questions, random),
                nicknames,
                author,
                QuizRules.VERSION));
    }
}
