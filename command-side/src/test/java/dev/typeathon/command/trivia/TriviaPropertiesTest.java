package dev.typeathon.command.trivia;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.Card;
import dev.typeathon.events.trivia.TriviaEvent.Answered;
import dev.typeathon.events.trivia.TriviaEvent.QuestionAsked;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** Whole games of random moves, fitting or not, at random times. */
@PropertyDefaults(tries = 150)
class TriviaPropertiesTest {
    private static final List<Question> QUESTIONS = IntStream.range(0, 45)
            .mapToObj(n -> new Question(
                    "Question " + n,
                    List.of("secret" + n + "x"),
                    n % 2 == 0 ? List.of() : List.of("no", "never"),
                    null))
            .toList();

    @Property(seed = "1")
    void aBalanceIsTheStartPlusWinsMinusLossesAndNeverNegative(@ForAll long seed) {
        long[] expected = {1_000, 1_000};
        play(seed, (quiz, step) -> {
            Table before = step.before();
            Table after = quiz.table();
            Integer seat = before.seat();
            long bet = Objects.requireNonNullElse(before.bet(), 0L);
            if (seat != null && step.late()) {
                expected[seat] -= Math.max(bet, 1);
            } else if (seat != null && step.move() instanceof Move.Answer answer) {
                expected[seat] += answer.text().startsWith("secret") ? bet : -bet;
            } else if (seat != null && step.move() instanceof Move.Stop) {
                expected[seat] -= bet;
            }
            assertThat(after.balances())
                    .allMatch(balance -> balance >= 0)
                    .isEqualTo(Arrays.stream(expected)
                            .limit(after.balances().size())
                            .boxed()
                            .toList());
        });
    }

    @Property(seed = "2")
    void noQuestionRepeats(@ForAll long seed) {
        assertThat(play(seed, (quiz, step) -> {}).events)
                .filteredOn(QuestionAsked.class::isInstance)
                .extracting(event -> ((QuestionAsked) event).text())
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Property(seed = "3")
    void ofTwoBuzzesExactlyOneWins(@ForAll @IntRange(max = 1) int first, @ForAll @IntRange(max = 9_999) int gap) {
        var quiz = Quiz.of(Quiz.CLICKED, 2, 10).buzz(first).after(gap);

        assertThat(quiz.decide(0, new Move.Buzz(1 - first))).isEmpty();
        assertThatThrownBy(() -> quiz.buzz(1 - first)).isInstanceOf(Refusal.class);
        assertThat(quiz.table().seat()).isEqualTo(first);
    }

    @Property(seed = "4")
    void aMoveSentTwiceCountsOnce(@ForAll long seed) {
        play(seed, (quiz, step) -> {
            assertThat(quiz.table().turn()).isEqualTo(step.before().turn() + 1);
            assertThat(quiz.decide(step.before().turn(), step.move())).isEmpty();
        });
    }

    @Property(seed = "5")
    void anAnswerIsDisclosedOnlyOnceItsQuestionIsClosed(@ForAll long seed) {
        play(seed, (quiz, step) -> {
            Table table = quiz.table();
            Verdict last = table.last();
            boolean closed = last != null && last.answer() != null;
            assertThat(quiz.show.disclosedStart().deck()).hasSize(closed ? table.number() : table.number() - 1);
            if (table.phase() != Phase.JUDGED
                    && table.phase() != Phase.OVER
                    && table.question().choices() == null) {
                assertThat(table.toString()).doesNotContain("secret");
            }
        });
    }

    @Property(seed = "6", tries = 50)
    void aStoredGameRerunsToTheSameEvents(@ForAll long seed) {
        Quiz quiz = play(seed, (game, step) -> {});

        assertThat(new TriviaRerun().eventsFor(quiz.stream())).isEqualTo(quiz.events);
    }

    @Example
    void aRerunJudgesAgainInsteadOfBelievingTheLog() {
        var quiz = Quiz.of(Quiz.TYPED, 1, null).bet(10).answer("Quito");
        quiz.events.replaceAll(event -> event instanceof Answered ? new Answered(0, 0, "Quito", true) : event);

        assertThat(new TriviaRerun().eventsFor(quiz.stream())).contains(new Answered(0, 0, "Quito", false));
    }

    @Example
    void everyQuestionCanComeFirstAndItsAnswerCanStandAnywhere() {
        var random = new Random(7);
        List<Card> firsts = Stream.generate(
                        () -> Quiz.dealt(QUESTIONS, new TriviaSettings(1, null, 10), random.nextLong())
                                .show
                                .card())
                .limit(1_000)
                .toList();

        assertThat(firsts.stream().map(Card::question).distinct()).hasSameSizeAs(QUESTIONS);
        assertThat(firsts.stream()
                        .map(card ->
                                card.choices().indexOf(card.question().answers().get(0)))
                        .distinct())
                .contains(0, 1, 2);
    }

    private record Step(Table before, Move move, boolean late) {}

    /** Plays a game to its end, and shows the watcher each move that the rules took. */
    private static Quiz play(long seed, BiConsumer<Quiz, Step> watcher) {
        var random = new Random(seed);
        var settings =
                new TriviaSettings(random.nextInt(1, 3), random.nextBoolean() ? 20 : null, random.nextInt(1, 41));
        var quiz = Quiz.dealt(QUESTIONS, settings, seed);
        Instant now = Quiz.START;
        while (quiz.table().phase() != Phase.OVER && random.nextInt(500) > 0) {
            int pause = random.nextInt(3_000);
            now = now.plusMillis(pause);
            Table before = quiz.after(pause).table();
            Instant deadline = before.deadline();
            var step = new Step(before, anyMove(quiz, random), deadline != null && !now.isBefore(deadline));
            try {
                quiz.make(step.move());
            } catch (Refusal refused) {
                assertThat(quiz.table()).isEqualTo(before);
                continue;
            }
            watcher.accept(quiz, step);
        }
        return quiz.abandon();
    }

    private static Move anyMove(Quiz quiz, Random random) {
        long balance = quiz.table().balances().get(0);
        return switch (random.nextInt(8)) {
            case 0 -> new Move.Buzz(random.nextInt(2));
            case 1, 2 -> new Move.Bet(random.nextInt(10) == 0 ? balance : random.nextLong(-1, balance + 2));
            case 3 -> new Move.Answer(quiz.show.card().question().answers().get(0));
            case 4 -> new Move.Answer("no");
            case 5 -> random.nextBoolean() ? new Move.Pass() : new Move.Timeout();
            default -> random.nextInt(100) == 0 ? new Move.Stop() : new Move.Next();
        };
    }
}
