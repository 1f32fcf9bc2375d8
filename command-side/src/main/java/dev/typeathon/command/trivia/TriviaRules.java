package dev.typeathon.command.trivia;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.EventType;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.Abandoned;
import dev.typeathon.events.trivia.TriviaEvent.AnswerRevealed;
import dev.typeathon.events.trivia.TriviaEvent.Answered;
import dev.typeathon.events.trivia.TriviaEvent.BetLocked;
import dev.typeathon.events.trivia.TriviaEvent.BetSettled;
import dev.typeathon.events.trivia.TriviaEvent.Buzzed;
import dev.typeathon.events.trivia.TriviaEvent.Finished;
import dev.typeathon.events.trivia.TriviaEvent.NextCalled;
import dev.typeathon.events.trivia.TriviaEvent.Passed;
import dev.typeathon.events.trivia.TriviaEvent.QuestionAsked;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import dev.typeathon.events.trivia.TriviaEvent.Stopped;
import dev.typeathon.events.trivia.TriviaEvent.TimedOut;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes a game and a move, and returns the facts that follow. It changes nothing. */
final class TriviaRules {
    static final int VERSION = 2;
    static final String OUT_OF_MONEY = "out-of-money";
    static final String STOPPED = "stopped";
    static final String LAST_QUESTION = "last-question";

    private final Show show;
    private final Round round;

    TriviaRules(Show show) {
        this.show = show;
        round = show.round();
    }

    static List<TriviaEvent> open(Started start) {
        return List.of(start, ask(start, 1));
    }

    /**
     * @param turn the number of moves that the player has seen, which makes a move safe to send twice
     * @param clock the time since the start, by the server's count
     */
    List<TriviaEvent> decide(int turn, Move move, long clock) {
        if (turn < show.turn() || show.phase() == Phase.OVER) {
            return List.of();
        }
        if (turn > show.turn()) {
            throw Refusal.conflict(
                    "This move is for turn %d, but the game is at turn %d.".formatted(turn, show.turn()));
        }
        // Another node's clock, or one that was set back, must not make time run backwards.
        long millis = Math.max(clock, show.millis());
        Long deadline = show.deadline();
        if (deadline != null && millis >= deadline) {
            return timeOut(millis);
        } else if (move instanceof Move.Buzz buzz) {
            return buzz(buzz.seat(), millis);
        } else if (move instanceof Move.Bet bet) {
            return bet(bet.amount(), millis);
        } else if (move instanceof Move.Answer answer) {
            return answer(answer.text(), millis);
        } else if (move instanceof Move.Pass) {
            show.phase().mustBe(Phase.BUZZ);
            return reveal(List.of(new Passed(millis)));
        } else if (move instanceof Move.Next) {
            show.phase().mustBe(Phase.JUDGED);
            return List.of(new NextCalled(millis), ask(show.start(), show.number() + 1));
        } else if (move instanceof Move.Stop) {
            return finish(concat(List.of(new Stopped(millis)), forfeit()), STOPPED);
        }
        throw Refusal.conflict(deadline == null ? "No timer is running." : "The time has not run out yet.");
    }

    List<TriviaEvent> abandon(String reason) {
        if (show.phase() == Phase.OVER) {
            return List.of();
        }
        List<TriviaEvent> forfeit = forfeit();
        Show end = show.after(forfeit);
        return concat(forfeit, List.of(new Abandoned(show.start().player(), reason, end.result(), inputs(end))));
    }

    private List<TriviaEvent> buzz(int seat, long millis) {
        show.phase().mustBe(Phase.BUZZ);
        if (seat < 0 || seat >= show.start().seats()) {
            throw new Refusal("A seat is 0 or 1: its place in \"balances\".");
        }
        if (round.tried().contains(seat)) {
            throw Refusal.conflict("Player %d has already tried this question.".formatted(seat + 1));
        }
        return List.of(new Buzzed(millis, seat));
    }

    private List<TriviaEvent> bet(long amount, long millis) {
        show.phase().mustBe(Phase.BET);
        Bets.mustBeWithin(balance(), amount);
        return List.of(new BetLocked(millis, seat(), amount));
    }

    private List<TriviaEvent> answer(String text, long millis) {
        show.phase().mustBe(Phase.ANSWER);
        Question question = show.card().question();
        Judge.mustBeAnAnswer(question, text);
        boolean right = Judge.accepts(question, text, show.start().rules());
        var answered = new Answered(millis, seat(), text, right);
        return right ? reveal(List.of(answered, settle(round.bet()))) : miss(answered, round.bet());
    }

    private List<TriviaEvent> timeOut(long millis) {
        var timedOut = new TimedOut(millis, round.seat());
        return timedOut.seat() == null
                ? reveal(List.of(timedOut))
                : miss(timedOut, Math.max(round.bet(), Bets.SMALLEST));
    }

    private List<TriviaEvent> miss(TriviaEvent move, long loss) {
        List<TriviaEvent> events = List.of(move, settle(-loss));
        boolean secondChance = round.tried().size() == 1
                && loss < balance()
                && !show.card().question().trueOrFalse();
        return secondChance ? events : reveal(events);
    }

    private List<TriviaEvent> reveal(List<TriviaEvent> judged) {
        String answer = show.card().question().answers().get(0);
        List<TriviaEvent> events = concat(judged, List.of(new AnswerRevealed(show.number(), answer)));
        if (show.after(events).balances().contains(0L)) {
            return finish(events, OUT_OF_MONEY);
        }
        return show.number() == show.start().questions() ? finish(events, LAST_QUESTION) : events;
    }

    private List<TriviaEvent> finish(List<TriviaEvent> events, String reason) {
        Show end = show.after(events);
        Started start = show.start();
        return concat(events, List.of(new Finished(start.player(), reason, end.result(), start.ranked(), inputs(end))));
    }

    private List<TriviaEvent> forfeit() {
        return show.phase() == Phase.ANSWER ? List.of(settle(-round.bet())) : List.of();
    }

    private BetSettled settle(long change) {
        return new BetSettled(seat(), change, balance() + change);
    }

    private int seat() {
        return Objects.requireNonNull(round.seat());
    }

    private long balance() {
        return show.balances().get(seat());
    }

    static QuestionAsked ask(Started start, int number) {
        return new QuestionAsked(number, start.deck().get(number - 1).question().text());
    }

    /** A SHA-256 over one line for each move: its time, a space, its event's name, what it said, and a line feed. */
    private static String inputs(Show end) {
        return Sha256.hex(end.moves().stream()
                .map(move -> move.millis() + " " + EventType.of(move).name() + said(move) + "\n")
                .collect(Collectors.joining()));
    }

    private static String said(Moved move) {
        if (move instanceof Buzzed buzzed) {
            return " " + buzzed.seat();
        } else if (move instanceof BetLocked locked) {
            return " " + locked.amount();
        }
        return move instanceof Answered answered ? " " + answered.text() : "";
    }

    private static List<TriviaEvent> concat(List<TriviaEvent> first, List<TriviaEvent> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
