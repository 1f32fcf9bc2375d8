package dev.typeathon.command.typing;

import dev.typeathon.command.games.Rerun;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A typing game's inputs are its start, its keys, how far its clock came, and that it was left. */
public final class TypingRerun implements Rerun {

    @Override
    public List<DomainEvent> eventsFor(List<LoggedEvent> stream) {
        Started start = (Started) stream.get(0).event();
        var round = new Round(start, stream.get(0).time());
        var events = new ArrayList<DomainEvent>(List.of(start));
        Consumer<TypingEvent> record = event -> {
            round.evolve(event);
            events.add(event);
        };
        round.play(GameRecord.keysOf(stream), null).forEach(record);
        int ticks = (int) stream.stream()
                .filter(logged -> logged.event() instanceof TimerTicked)
                .count();
        round.play(List.of(), round.progress().endOfSecond(ticks)).forEach(record);
        if (stream.get(stream.size() - 1).event() instanceof Abandoned abandoned) {
            round.abandon(abandoned.reason()).forEach(record);
        }
        return events;
    }
}
