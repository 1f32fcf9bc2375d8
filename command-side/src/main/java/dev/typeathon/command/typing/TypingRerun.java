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
        long clock = round.progress().endOfSecond(ticks);
        if (stream.get(stream.size() - 1).event() instanceof Abandoned abandoned) {
            // After a key exactly at the limit, it was the leaving that ticked the last second, and not the clock.
            boolean atLimit = Integer.valueOf(ticks).equals(start.settings().seconds());
            round.play(List.of(), atLimit ? clock - 1 : clock).forEach(record);
            round.abandon(abandoned.reason()).forEach(record);
        } else {
            round.play(List.of(), clock).forEach(record);
        }
        return events;
    }
}
