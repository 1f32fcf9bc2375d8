package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.ui.access.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns the page's moves into commands, and their outcomes into the JSON that it draws. */
@Component
class PageMoves {
    /** @param left the milliseconds until the deadline, so that the browser's clock need not be right */
    private record Reply(
            @Nullable Table table,
            @Nullable Long left,
            @Nullable String problem) {}

    private final Commands commands;
    private final Clock clock;
    private final ObjectMapper json;

    PageMoves(Commands commands, Clock clock, ObjectMapper json) {
        this.commands = commands;
        this.clock = clock;
        this.json = json;
    }

    String make(String game, Caller caller, String request) {
        try {
            return show(commands.send(json.readValue(request, MoveRequest.class).asCommand(game, caller.actor())));
        } catch (JsonProcessingException e) {
            return refuse("The page sent a move that cannot be read. Reload it.");
        } catch (Refusal refusal) {
            return refuse(refusal.onPage());
        }
    }

    String show(Table table) {
        Instant deadline = table.deadline();
        // Rounded up, since a page that calls time too early is refused.
        Long left = deadline == null
                ? null
                : Duration.between(clock.instant(), deadline).toMillis() + 1;
        return json.valueToTree(new Reply(table, left, null)).toString();
    }

    private String refuse(String problem) {
        return json.valueToTree(new Reply(null, null, problem)).toString();
    }
}
