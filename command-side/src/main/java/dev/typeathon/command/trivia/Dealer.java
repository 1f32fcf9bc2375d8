package dev.typeathon.command.trivia;

import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.Card;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** All the chance in a game: which questions come, in what order, and the order of their choices. */
public final class Dealer {
    /** What each player starts with. */
    public static final long CHIPS = 1_000;

    private Dealer() {}

    static Started deal(
            String player, QuestionPack pack, TriviaSettings settings, Instant now, RandomGenerator random) {
        List<Card> deck = deck(pack, settings.questions(), random);
        return new Started(
                player,
                pack.name(),
                pack.host(),
                pack.background(),
                settings.seats(),
                CHIPS,
                settings.seconds(),
                deck.size(),
                settings.ranked(),
                now.truncatedTo(ChronoUnit.MILLIS),
                deck,
                TriviaRules.VERSION);
    }

    /** So many questions, or all that a smaller pack has. */
    public static List<Card> deck(QuestionPack pack, int questions, RandomGenerator random) {
        return draw(pack.questions(), questions, random).stream()
                .map(question -> new Card(question, arrange(question, random)))
                .toList();
    }

    /** A question's choices in the order in which they are shown; none if its answer is typed. */
    public static List<String> arrange(Question question, RandomGenerator random) {
        List<String> choices = question.choices();
        // True before False is what people expect, and says no more than a shuffle would.
        return question.trueOrFalse()
                ? choices.stream()
                        .sorted(String.CASE_INSENSITIVE_ORDER.reversed())
                        .toList()
                : draw(choices, choices.size(), random);
    }

    private static <T> List<T> draw(List<T> items, int most, RandomGenerator random) {
        return IntStream.generate(() -> random.nextInt(items.size()))
                .distinct()
                .limit(Math.min(most, items.size()))
                .mapToObj(items::get)
                .toList();
    }
}
