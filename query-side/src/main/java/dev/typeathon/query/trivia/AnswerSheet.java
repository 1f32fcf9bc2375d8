package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.query.export.GameCells.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a game's events as tries at its questions. */
final class AnswerSheet {
    private final List<Answer> answers = new ArrayList<>();
    /** Only those that the game has shown, so that a player can be handed their own rows. */
    private final Map<Integer, String> revealed = new HashMap<>();

    private TriviaEvent.QuestionAsked question = new TriviaEvent.QuestionAsked(0, "");
    private long askedMillis;
    private @Nullable Moved move;
    private @Nullable Long bet;

    static List<Answer> of(List<DomainEvent> events) {
        var sheet = new AnswerSheet();
        for (DomainEvent event : events) {
            if (event instanceof TriviaEvent.AnswerRevealed answer) {
                sheet.revealed.put(answer.number(), answer.answer());
            }
        }
        events.forEach(sheet::read);
        return sheet.answers;
    }

    private void read(DomainEvent event) {
        if (event instanceof Moved moved) {
            move = moved;
        }
        if (event instanceof TriviaEvent.QuestionAsked asked) {
            question = asked;
            askedMillis = move == null ? 0 : move.millis();
        } else if (event instanceof TriviaEvent.BetLocked locked) {
            bet = locked.amount();
        } else if (event instanceof TriviaEvent.BetSettled settled) {
            add(settled);
        } else if (event instanceof TriviaEvent.Passed
                || (event instanceof TriviaEvent.TimedOut late && late.seat() == null)) {
            add(null);
        }
    }

    /** @param settled none if nobody had the question */
    private void add(TriviaEvent.@Nullable BetSettled settled) {
        answers.add(new Answer(
                question.number(),
                settled == null ? null : settled.seat(),
                askedMillis,
                // A game that is left with a bet locked has no move to tell when.
                move == null || move instanceof TriviaEvent.BetLocked ? null : move.millis(),
                question.text(),
                move instanceof TriviaEvent.Answered answered ? answered.text() : null,
                revealed.get(question.number()),
                outcome(),
                bet,
                settled == null ? null : settled.change(),
                settled == null ? null : settled.balance()));
        bet = null;
    }

    private String outcome() {
        if (move instanceof TriviaEvent.Answered answered) {
            return answered.right() ? "right" : "wrong";
        } else if (move instanceof TriviaEvent.TimedOut) {
            return "timed-out";
        }
        return move instanceof TriviaEvent.Passed ? "passed" : "forfeited";
    }
}
