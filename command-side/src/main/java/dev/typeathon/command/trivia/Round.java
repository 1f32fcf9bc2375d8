package dev.typeathon.command.trivia;

import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.AnswerRevealed;
import dev.typeathon.events.trivia.TriviaEvent.Answered;
import dev.typeathon.events.trivia.TriviaEvent.BetLocked;
import dev.typeathon.events.trivia.TriviaEvent.BetSettled;
import dev.typeathon.events.trivia.TriviaEvent.Buzzed;
import dev.typeathon.events.trivia.TriviaEvent.Passed;
import dev.typeathon.events.trivia.TriviaEvent.TimedOut;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The play on one question. */
final class Round {
    private final List<Integer> tried = new ArrayList<>();
    private Phase phase;
    private long since;
    private int seat;
    private long bet;
    private boolean choicesSeen;
    private @Nullable Verdict verdict;

    Round(int seats, long millis) {
        phase = seats == 1 ? Phase.BET : Phase.BUZZ;
        since = millis;
    }

    void evolve(TriviaEvent event) {
        if (event instanceof Buzzed buzzed) {
            phase = Phase.BET;
            since = buzzed.millis();
            seat = buzzed.seat();
            tried.add(seat);
        } else if (event instanceof BetLocked locked) {
            phase = Phase.ANSWER;
            bet = locked.amount();
            choicesSeen = true;
        } else if (event instanceof Answered answered) {
            endTry(Verdict.on(answered), answered);
        } else if (event instanceof TimedOut timedOut) {
            endTry(Verdict.on(timedOut), timedOut);
        } else if (event instanceof Passed passed) {
            endTry(Verdict.passed(), passed);
        } else if (event instanceof BetSettled settled && phase != Phase.ANSWER) {
            // A bet that is settled while its answer is awaited was given up, and has no verdict.
            verdict = Objects.requireNonNull(verdict).paying(settled.change());
        } else if (event instanceof AnswerRevealed revealed) {
            phase = Phase.JUDGED;
            verdict = Objects.requireNonNull(verdict).revealing(revealed.answer());
        }
    }

    /** The question is open to the other player, unless its answer is revealed next. */
    private void endTry(Verdict outcome, Moved move) {
        phase = Phase.BUZZ;
        since = move.millis();
        bet = 0;
        verdict = outcome;
    }

    Phase phase() {
        return phase;
    }

    /** When the timer last started. */
    long since() {
        return since;
    }

    /** Who is betting or answering. */
    @Nullable
    Integer seat() {
        return phase == Phase.BET || phase == Phase.ANSWER ? Integer.valueOf(seat) : null;
    }

    /** The bet that is locked and not yet judged, or 0. */
    long bet() {
        return bet;
    }

    /** The seats that have buzzed. */
    List<Integer> tried() {
        return List.copyOf(tried);
    }

    boolean showsChoices() {
        return phase == Phase.ANSWER || (phase == Phase.JUDGED && choicesSeen);
    }

    @Nullable
    Verdict verdict() {
        return verdict;
    }
}
