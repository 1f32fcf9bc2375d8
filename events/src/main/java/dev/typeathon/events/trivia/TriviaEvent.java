package dev.typeathon.events.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.Stored;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One trivia game. Seats count from 0, and questions from 1. */
public sealed interface TriviaEvent extends DomainEvent {
    /**
     * @param chips what each seat starts with
     * @param seconds the time for each question, if there is a timer
     * @param questions how many were dealt
     * @param ranked whether the game counts on the board once it is finished
     * @param at the moment from which the moves' times count
     * @param deck every question with its answers, so that the game needs its pack no longer
     * @param rules the version of the rules that judge it
     */
    @Stored(name = "trivia.started", about = "Questions were dealt from a pack. It holds their answers.")
    record Started(
            String player,
            String pack,
            Host host,
            Media background,
            int seats,
            long chips,
            @Nullable Integer seconds,
            int questions,
            boolean ranked,
            Instant at,
            List<Card> deck,
            int rules)
            implements TriviaEvent, GameStarted {
        /** The same start, with only so many of its cards. */
        public Started showing(int cards) {
            return new Started(
                    player,
                    pack,
                    host,
                    background,
                    seats,
                    chips,
                    seconds,
                    questions,
                    ranked,
                    at,
                    deck.subList(0, cards),
                    rules);
        }
    }

    @Stored(name = "trivia.question-asked", about = "A question appeared.")
    record QuestionAsked(int number, String text) implements TriviaEvent, InPlay {}

    @Stored(name = "trivia.buzzed", about = "One of two players took the question.")
    record Buzzed(@Override long millis, int seat) implements TriviaEvent, Moved {}

    @Stored(name = "trivia.bet-locked", about = "A player bet on the question, and was shown its choices.")
    record BetLocked(@Override long millis, int seat, long amount) implements TriviaEvent, Moved {}

    @Stored(name = "trivia.answered", about = "A player answered, and the answer was judged.")
    record Answered(@Override long millis, int seat, String text, boolean right) implements TriviaEvent, Moved {}

    /** @param seat who had the question; nobody if there was no buzz */
    @Stored(name = "trivia.timed-out", about = "The time for a question ran out.")
    record TimedOut(@Override long millis, @Nullable Integer seat) implements TriviaEvent, Moved {}

    @Stored(name = "trivia.passed", about = "Nobody wanted the question.")
    record Passed(@Override long millis) implements TriviaEvent, Moved {}

    @Stored(name = "trivia.next-called", about = "The next question was called for.")
    record NextCalled(@Override long millis) implements TriviaEvent, Moved {}

    @Stored(name = "trivia.stopped", about = "The player chose to stop.")
    record Stopped(@Override long millis) implements TriviaEvent, Moved {}

    /** @param change the chips won, or below zero the chips lost */
    @Stored(name = "trivia.bet-settled", about = "A bet was won or lost.")
    record BetSettled(int seat, long change, long balance) implements TriviaEvent, InPlay {}

    @Stored(name = "trivia.answer-revealed", about = "Nobody may try the question any more, and its answer was shown.")
    record AnswerRevealed(int number, String answer) implements TriviaEvent, InPlay {}

    /**
     * @param reason {@code out-of-money}, {@code stopped} or {@code last-question}
     * @param ranked whether the rules let it count on a board; a review can still hold it back
     * @param inputs a SHA-256 of the moves and their times
     */
    @Stored(name = "trivia.finished", about = "A game came to one of its three endings.")
    record Finished(String player, String reason, TriviaResult result, boolean ranked, String inputs)
            implements TriviaEvent, GameEnded {}

    /** @param reason {@code left} or {@code silent} */
    @Stored(name = "trivia.abandoned", about = "A game was left before its end.")
    record Abandoned(String player, String reason, TriviaResult result, String inputs)
            implements TriviaEvent, GameAbandoned {}
}
