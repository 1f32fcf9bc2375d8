package dev.typeathon.infra.readmodels;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.trivia.Card;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Appends trivia games and quizzes for the room to a log, with only the events that the questions' figures read. */
final class MadeUpTrivia {
    static final String PACK = "Capitals";

    private static final String OPERATOR = "operator";
    private static final Media PICTURE = new Media("0".repeat(64), "image/png");
    private static final Host HOST = new Host(PICTURE, PICTURE, PICTURE);
    private static final TriviaResult RESULT = new TriviaResult(List.of(1_000L), null, 1, 0);

    private final MadeUpLog log;

    /** @param answers given in turn; none if the time ran out */
    record Turn(Question question, List<String> answers) {
        Turn(Question question, String... answers) {
            this(question, List.of(answers));
        }
    }

    MadeUpTrivia(MadeUpLog log) {
        this.log = log;
    }

    static Question typed(String text, String answer) {
        return new Question(text, List.of(answer), List.of(), null);
    }

    String play(String player, Turn... turns) {
        String game = begin(player, List.of(turns));
        log.append(game, new TriviaEvent.Finished(player, "last-question", RESULT, false, ""));
        return game;
    }

    /** The game is left while one more question is on the table, with a bet locked. */
    String leave(String player, List<Turn> turns, Question open) {
        String game = begin(player, turns, open);
        log.append(game, new TriviaEvent.QuestionAsked(turns.size() + 1, open.text()));
        log.append(game, new TriviaEvent.BetLocked(0, 0, 1));
        log.append(game, new TriviaEvent.Abandoned(player, "left", RESULT, ""));
        return game;
    }

    void review(String game, String player, boolean counts) {
        log.append(
                ReviewEvent.streamOf(game),
                counts
                        ? new ReviewEvent.Restored(game, player, OPERATOR, "A test.")
                        : new ReviewEvent.Voided(game, player, OPERATOR, "A test."));
    }

    String quiz(List<Question> questions, List<String> players) {
        String quiz = StreamIds.random(StreamIds.CONTEST);
        List<Card> deck = deck(questions.stream());
        log.append(
                quiz, new QuizEvent.Dealt("CDFHJK", "Quiz", PACK, HOST, PICTURE, 1_000, 20, deck, false, OPERATOR, 1));
        players.forEach(player -> log.append(quiz, new ContestEvent.Joined(player)));
        return quiz;
    }

    /**
     * @param answers by player, of those in the room who gave one
     * @param right the answers that count
     */
    void judge(String quiz, int number, List<String> room, Map<String, String> answers, List<String> right) {
        var byText = new TreeMap<String, List<String>>();
        answers.forEach((player, text) ->
                byText.computeIfAbsent(text, first -> new ArrayList<>()).add(player));
        List<QuizEvent.Share> spread = byText.entrySet().stream()
                .map(share -> new QuizEvent.Share(share.getKey(), right.contains(share.getKey()), share.getValue()))
                .toList();
        log.append(quiz, new QuizEvent.Judged(number, spread, List.copyOf(room)));
    }

    private String begin(String player, List<Turn> turns, Question... more) {
        String game = GameKind.TRIVIA.newId();
        List<Card> deck = deck(Stream.concat(turns.stream().map(Turn::question), Stream.of(more)));
        log.append(
                game,
                new TriviaEvent.Started(
                        player, PACK, HOST, PICTURE, 2, 1_000, null, deck.size(), false, Instant.EPOCH, deck, 1));
        int number = 0;
        for (Turn turn : turns) {
            log.append(game, new TriviaEvent.QuestionAsked(++number, turn.question.text()));
            if (turn.answers.isEmpty()) {
                log.append(game, new TriviaEvent.TimedOut(0, 0));
            }
            for (String answer : turn.answers) {
                log.append(
                        game,
                        new TriviaEvent.Answered(
                                0, 0, answer, turn.question.answers().contains(answer)));
            }
        }
        return game;
    }

    private static List<Card> deck(Stream<Question> questions) {
        return questions.map(question -> new Card(question, question.choices())).toList();
    }
}
