package dev.typeathon.command.trivia;

import dev.typeathon.command.games.RulesVersion;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.Card;
import dev.typeathon.events.trivia.Disclosure;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.Abandoned;
import dev.typeathon.events.trivia.TriviaEvent.Answered;
import dev.typeathon.events.trivia.TriviaEvent.BetSettled;
import dev.typeathon.events.trivia.TriviaEvent.Finished;
import dev.typeathon.events.trivia.TriviaEvent.QuestionAsked;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import dev.typeathon.events.trivia.TriviaResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a game stands: a fold over its events. It decides nothing. */
public final class Show {
    private final Started start;
    private final List<TriviaEvent> history = new ArrayList<>();
    private final List<Moved> moves = new ArrayList<>();
    private final List<Long> balances;
    private int number;
    private int right;
    private Round round = new Round(1, 0);
    private @Nullable String reason;

    Show(Started start) {
        RulesVersion.mustBeKnown(GameKind.TRIVIA, start.rules(), TriviaRules.VERSION);
        this.start = start;
        balances = new ArrayList<>(Collections.nCopies(start.seats(), start.chips()));
    }

    /** The game that a stream holds. */
    public static Show of(List<LoggedEvent> stream) {
        var show = new Show((Started) stream.get(0).event());
        stream.stream().skip(1).forEach(logged -> show.evolve((TriviaEvent) logged.event()));
        return show;
    }

    /** A stream's first event as anyone may see it: without the cards whose answers have not been shown. */
    public static LoggedEvent disclosedStartOf(List<LoggedEvent> stream) {
        return Disclosure.startOf(stream);
    }

    void evolve(TriviaEvent event) {
        history.add(event);
        if (event instanceof Moved move) {
            moves.add(move);
        }
        round.evolve(event);
        if (event instanceof QuestionAsked asked) {
            number = asked.number();
            round = new Round(start.seats(), millis());
        } else if (event instanceof Answered answered && answered.right()) {
            right++;
        } else if (event instanceof BetSettled settled) {
            balances.set(settled.seat(), settled.balance());
        } else if (event instanceof Finished finished) {
            reason = finished.reason();
        } else if (event instanceof Abandoned) {
            reason = TriviaRules.STOPPED;
        }
    }

    /** The game as it would stand after more events. This one stays as it is. */
    Show after(List<? extends TriviaEvent> events) {
        var later = new Show(start);
        history.forEach(later::evolve);
        events.forEach(later::evolve);
        return later;
    }

    Started disclosedStart() {
        return Disclosure.of(start, history);
    }

    public TriviaResult result() {
        long lead = start.seats() == 1 ? 0 : balances.get(0) - balances.get(1);
        Integer winner = lead == 0 ? null : Integer.valueOf(lead > 0 ? 0 : 1);
        return new TriviaResult(balances(), winner, number, right);
    }

    Started start() {
        return start;
    }

    List<Moved> moves() {
        return Collections.unmodifiableList(moves);
    }

    int turn() {
        return moves.size();
    }

    /** The time of the latest move. */
    long millis() {
        return moves.isEmpty() ? 0 : moves.get(moves.size() - 1).millis();
    }

    List<Long> balances() {
        return List.copyOf(balances);
    }

    int number() {
        return number;
    }

    Card card() {
        return start.deck().get(number - 1);
    }

    Round round() {
        return round;
    }

    Phase phase() {
        return reason == null ? round.phase() : Phase.OVER;
    }

    @Nullable
    String reason() {
        return reason;
    }

    boolean abandoned() {
        return history.stream().anyMatch(Abandoned.class::isInstance);
    }

    /** When the time runs out, on the game's clock; nothing while no timer runs. */
    @Nullable
    Long deadline() {
        Integer seconds = start.seconds();
        if (seconds == null || phase() == Phase.JUDGED || phase() == Phase.OVER) {
            return null;
        }
        return round.since() + seconds * 1_000L;
    }
}
