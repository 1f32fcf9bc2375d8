package dev.typeathon.command.trivia;

import dev.typeathon.command.games.Rerun;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.Abandoned;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import java.util.ArrayList;
import java.util.List;

/** Makes a stored game's moves again, at their times and with its deck. */
public final class TriviaRerun implements Rerun {
    @Override
    public List<DomainEvent> eventsFor(List<LoggedEvent> stream) {
        var start = (Started) stream.get(0).event();
        var show = new Show(start);
        var events = new ArrayList<DomainEvent>(List.of(start));
        for (LoggedEvent logged : stream) {
            for (TriviaEvent event : redo(show, logged.event())) {
                show.evolve(event);
                events.add(event);
            }
        }
        return events;
    }

    private static List<TriviaEvent> redo(Show show, DomainEvent stored) {
        var rules = new TriviaRules(show);
        if (stored instanceof Started start) {
            return List.of(TriviaRules.ask(start, 1));
        } else if (stored instanceof Moved move) {
            return rules.decide(show.turn(), Move.behind(move), move.millis());
        }
        return stored instanceof Abandoned abandoned ? rules.abandon(abandoned.reason()) : List.of();
    }
}
