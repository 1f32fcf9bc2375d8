package dev.typeathon.command.typing;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.Unrounded;
import java.util.List;

/** All the figures that a result has rounded to two decimals, for a page that shows fewer. */
public record UnroundedResult(double wpm, double raw, double accuracy, double consistency) {

    /** @param stream the whole game, with its keys and ticks */
    public static UnroundedResult of(TypingResult result, List<LoggedEvent> stream) {
        List<TimerTicked> ticks = stream.stream()
                .map(LoggedEvent::event)
                .filter(TimerTicked.class::isInstance)
                .map(TimerTicked.class::cast)
                .toList();
        return of(result, Unrounded.of(result, stream), ticks);
    }

    static UnroundedResult of(TypingResult result, Progress progress) {
        return of(
                result, Unrounded.of(result, progress.right()), progress.ticks().toList());
    }

    private static UnroundedResult of(TypingResult result, Unrounded main, List<TimerTicked> ticks) {
        return new UnroundedResult(
                main.wpm(),
                Unrounded.speed(result.raw(), result.millis()),
                main.accuracy(),
                Unrounded.behind(result.consistency(), Scores.consistency(ticks)));
    }
}
