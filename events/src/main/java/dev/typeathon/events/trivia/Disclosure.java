package dev.typeathon.events.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import java.util.List;

/** A trivia game's first event holds every answer. Players may see only those that the game has shown. */
public final class Disclosure {
    private Disclosure() {}

    /** A stream's first event, without the cards whose answers have not been shown. */
    public static LoggedEvent startOf(List<LoggedEvent> stream) {
        LoggedEvent first = stream.get(0);
        TriviaEvent.Started shown = of(
                (TriviaEvent.Started) first.event(),
                stream.stream().map(LoggedEvent::event).toList());
        return new LoggedEvent(first.position(), first.stream(), first.sequence(), first.time(), shown);
    }

    public static TriviaEvent.Started of(TriviaEvent.Started start, List<? extends DomainEvent> history) {
        int revealed = 0;
        for (DomainEvent event : history) {
            if (event instanceof TriviaEvent.AnswerRevealed answer) {
                revealed = answer.number();
            }
        }
        return start.showing(revealed);
    }
}
