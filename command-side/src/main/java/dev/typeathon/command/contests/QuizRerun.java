package dev.typeathon.command.contests;

import dev.typeathon.command.games.Rerun;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.PlayerUnplaced;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.QuizEvent.AnswerAccepted;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.AnsweringClosed;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BettingClosed;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.NextCalled;
import dev.typeathon.events.contests.QuizEvent.TimeExtended;
import dev.typeathon.events.contests.QuizRound;
import dev.typeathon.events.contests.QuizState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes a stored quiz's moves again, at their times and with its deck. Who joined or left, and when, it takes as given. */
public final class QuizRerun implements Rerun {

    @Override
    public List<DomainEvent> eventsFor(List<LoggedEvent> stream) {
        var terms = (Dealt) stream.get(0).event();
        var contest = new ContestRules(terms);
        QuizState quiz = QuizRules.begin(terms);
        var events = new ArrayList<DomainEvent>(List.of(terms));
        Consumer<DomainEvent> record = event -> {
            Instant time =
                    stream.get(Math.min(events.size(), stream.size() - 1)).time();
            events.add(event);
            if (event instanceof QuizEvent played) {
                quiz.evolve(played);
            } else {
                contest.evolve((ContestEvent) event, time);
            }
        };
        var rules = new QuizRules(contest, quiz, record);
        // Whatever the rules have not given yet must be a move, or a moment, that gives it.
        for (int done = 0; events.size() > done && events.size() < stream.size(); ) {
            done = events.size();
            redo(stream.get(done), rules, quiz, record);
        }
        return events;
    }

    private static void redo(LoggedEvent logged, QuizRules rules, QuizState quiz, Consumer<DomainEvent> record) {
        DomainEvent stored = logged.event();
        Instant since = quiz.current().map(QuizRound::since).orElse(logged.time());
        Supplier<Instant> noOutage = () -> Instant.MIN;
        if (stored instanceof RoundStarted start) {
            rules.start(start.author(), start.signal());
        } else if (stored instanceof BetPlaced bet) {
            rules.make(new QuizMove.Bet(bet.player(), bet.number(), bet.amount(), since.plusMillis(bet.millis())));
        } else if (stored instanceof Answered answer) {
            rules.make(new QuizMove.Answer(
                    answer.player(), answer.number(), answer.text(), since.plusMillis(answer.millis())));
        } else if (stored instanceof AnswerAccepted accepted) {
            rules.accept(accepted.number(), accepted.text(), accepted.author());
        } else if (stored instanceof NextCalled next) {
            rules.next(next.number(), next.author(), next.at());
        } else if (stored instanceof TimeExtended extended) {
            rules.settle(extended.at(), () -> Instant.MAX);
        } else if (stored instanceof BettingClosed closed) {
            rules.settle(closed.at(), noOutage);
        } else if (stored instanceof AnsweringClosed closed) {
            rules.settle(closed.at(), noOutage);
        } else if (stored instanceof RoundEnded end) {
            rules.settle(end.at(), noOutage);
        } else if (stored instanceof PlayerPlaced || stored instanceof PlayerUnplaced || stored instanceof Decided) {
            rules.settle(logged.time(), noOutage);
        } else if (stored instanceof ContestEvent) {
            record.accept(stored);
        }
    }
}
