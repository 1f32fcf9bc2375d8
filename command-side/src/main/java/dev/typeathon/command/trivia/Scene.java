package dev.typeathon.command.trivia;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step of a replay.
 *
 * @param millis when the table came to look so, counted from the start of the game
 * @param left the time that the timer had left then
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Scene(long millis, @Nullable Long left, Table table) {
    /** The table as it stood before each move, and at the end. */
    public static List<Scene> allOf(List<LoggedEvent> stream) {
        String id = stream.get(0).stream();
        var show = new Show((Started) stream.get(0).event());
        var scenes = new ArrayList<Scene>();
        for (LoggedEvent logged : stream.subList(1, stream.size())) {
            if (logged.event() instanceof Moved) {
                scenes.add(of(id, show));
            }
            show.evolve((TriviaEvent) logged.event());
        }
        scenes.add(of(id, show));
        return scenes;
    }

    private static Scene of(String id, Show show) {
        Long deadline = show.deadline();
        return new Scene(show.millis(), deadline == null ? null : deadline - show.millis(), Table.of(id, show));
    }
}
