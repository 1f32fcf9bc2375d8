package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.Disclosure;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaResult;
import dev.typeathon.query.export.GameCells;
import dev.typeathon.query.export.PlayerDirectory;
import dev.typeathon.query.export.Redaction;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Trivia is played in moves, and has no keys. */
public final class TriviaCells implements GameCells {
    @Override
    public String mode(GameStarted start) {
        return ((TriviaEvent.Started) start).seats() == 1 ? "one-player" : "two-player";
    }

    @Override
    public Map<String, @Nullable Object> settings(List<LoggedEvent> stream, EventLog log) {
        var start = (TriviaEvent.Started) stream.get(0).event();
        var cells = new HashMap<String, @Nullable Object>();
        cells.put("pack", start.pack());
        cells.put("seconds", start.seconds());
        return cells;
    }

    @Override
    public Redaction redaction(EventLog log, PlayerDirectory players) {
        return logged -> Optional.of(logged.event());
    }

    @Override
    public boolean asksQuestions() {
        return true;
    }

    @Override
    public List<Answer> answers(List<DomainEvent> events) {
        return AnswerSheet.of(events);
    }

    @Override
    public List<Key> keys(List<DomainEvent> events) {
        return List.of();
    }

    @Override
    public Map<String, Object> figures(DomainEvent end) {
        if (end instanceof TriviaEvent.Finished finished) {
            return figures(finished.reason(), finished.ranked(), finished.result());
        }
        var abandoned = (TriviaEvent.Abandoned) end;
        return figures(abandoned.reason(), false, abandoned.result());
    }

    @Override
    public LoggedEvent disclosed(LoggedEvent start, EventLog log) {
        List<LoggedEvent> stream = log.stream(start.stream());
        return stream.isEmpty() ? start : Disclosure.startOf(stream);
    }

    private static Map<String, Object> figures(String reason, boolean ranked, TriviaResult result) {
        return Map.of(
                "reason", reason,
                "ranked", ranked,
                "score", Collections.max(result.balances()),
                "right", result.right(),
                "asked", result.asked());
    }
}
