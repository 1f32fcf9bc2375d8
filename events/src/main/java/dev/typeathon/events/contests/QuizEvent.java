package dev.typeathon.events.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.Stored;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.Card;
import java.time.Instant;
import java.util.List;

/** What a quiz for the room adds to its contest's stream. Questions count from 1. */
public sealed interface QuizEvent extends DomainEvent {

    /**
     * @param chips what each player starts with
     * @param seconds the time for each bet, and again for each answer
     * @param deck every question with its answers, so that the quiz needs its pack no longer
     * @param rules the version of the rules that judge it
     */
    @Stored(name = "quiz.dealt", about = "An organiser set up a quiz for the room. It holds the answers.")
    record Dealt(
            @Override String code,
            @Override String name,
            String pack,
            Host host,
            Media background,
            long chips,
            int seconds,
            List<Card> deck,
            @Override boolean nicknames,
            @Override String author,
            int rules)
            implements QuizEvent, Terms {

        @Override
        public GameKind game() {
            return GameKind.TRIVIA;
        }

        @Override
        public Format format() {
            return Format.quiz(pack, deck.size(), seconds);
        }

        /** Whether an answer is one that the pack has for a question, and so not a player's own words. */
        public boolean lists(int number, String answer) {
            Question question = deck.get(number - 1).question();
            return question.answers().contains(answer) || question.wrong().contains(answer);
        }
    }

    @Stored(name = "quiz.question-opened", about = "A question appeared, and betting began.")
    record QuestionOpened(int number, Instant at, Instant deadline) implements QuizEvent {}

    @Stored(name = "quiz.topped-up", about = "A player who was broke got chips for this question.")
    record ToppedUp(String player, int number, long chips) implements QuizEvent, InPlay {}

    /** @param millis since betting began */
    @Stored(name = "quiz.bet-placed", about = "A player bet on the question.")
    record BetPlaced(String player, int number, long amount, long millis) implements QuizEvent, InPlay {}

    /** @param deadline for the answers */
    @Stored(name = "quiz.betting-closed", about = "All had bet or the time was up, and the choices appeared.")
    record BettingClosed(int number, Instant at, Instant deadline) implements QuizEvent {}

    /** @param millis since betting closed */
    @Stored(name = "quiz.answered", about = "A player answered. It is not judged yet.")
    record Answered(String player, int number, String text, long millis) implements QuizEvent, InPlay {}

    @Stored(name = "quiz.time-extended", about = "After an outage, betting or answering got its time again.")
    record TimeExtended(int number, Instant at, Instant deadline) implements QuizEvent {}

    @Stored(name = "quiz.answering-closed", about = "All had answered, or the time was up.")
    record AnsweringClosed(int number, Instant at) implements QuizEvent {}

    /**
     * @param change the chips won, or below zero the chips lost
     * @param rightAnswers in the quiz so far
     * @param millis the time that the player has taken in the quiz so far
     */
    @Stored(name = "quiz.bet-settled", about = "A bet was won or lost. It replaces an earlier one for that question.")
    record BetSettled(
            String player, int number, boolean right, long change, long balance, int rightAnswers, long millis)
            implements QuizEvent, InPlay {}

    /** One answer, in any of its spellings, and who gave it. */
    record Share(String text, boolean right, List<String> players) {}

    /**
     * @param spread every choice as it was shown, or else the right answer; then what else was typed
     * @param ranking all who have had a question, the leader first
     */
    @Stored(name = "quiz.judged", about = "A question's outcome. It is recorded again when an answer is accepted.")
    record Judged(int number, List<Share> spread, List<String> ranking) implements QuizEvent {}

    @Stored(name = "quiz.answer-accepted", about = "The host let an answer count for all who gave it.")
    record AnswerAccepted(int number, String text, String author) implements QuizEvent {}

    @Stored(name = "quiz.next-called", about = "The host moved on from a judged question.")
    record NextCalled(int number, Instant at, String author) implements QuizEvent {}
}
