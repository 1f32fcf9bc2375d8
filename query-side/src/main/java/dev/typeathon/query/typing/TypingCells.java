package dev.typeathon.query.typing;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.query.export.GameCells;
import dev.typeathon.query.export.PlayerDirectory;
import dev.typeathon.query.export.Redaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a typing game puts into an export. */
public final class TypingCells implements GameCells {
    @Override
    public String mode(GameStarted start) {
        return ((TypingEvent.Started) start).mode().label();
    }

    @Override
    public Map<String, @Nullable Object> settings(List<LoggedEvent> stream, EventLog log) {
        var start = (TypingEvent.Started) stream.get(0).event();
        var cells = new HashMap<String, @Nullable Object>();
        cells.put("pack", start.settings().pack());
        cells.put("seconds", start.settings().seconds());
        cells.put("words", start.settings().words());
        cells.put("punctuation", start.settings().punctuation());
        // A game that was left to run out idle becomes practice only at its end.
        cells.put(
                "practice",
                start.practice()
                        || new TypingProjection()
                                .detail(stream)
                                .filter(TypingDetail::practice)
                                .isPresent());
        cells.put("private", GameHidden.isPrivate(stream.get(0).stream(), log));
        return cells;
    }

    @Override
    public Redaction redaction(EventLog log, PlayerDirectory players) {
        return new TypingRedaction(log, players);
    }

    @Override
    public List<Key> keys(List<DomainEvent> events) {
        var keys = new ArrayList<Key>();
        for (DomainEvent event : events) {
            if (event instanceof TypingEvent.KeyPressed key) {
                keys.add(new Key(
                        key.index(),
                        key.millis(),
                        key.key(),
                        key.expected(),
                        key.outcome().label(),
                        key.wordIndex()));
            }
        }
        return keys;
    }

    @Override
    public Map<String, Object> figures(DomainEvent end) {
        if (end instanceof TypingEvent.Finished finished) {
            return figures(finished.reason(), finished.ranked(), finished.result());
        }
        var abandoned = (TypingEvent.Abandoned) end;
        return figures(abandoned.reason(), false, abandoned.result());
    }

    private static Map<String, Object> figures(String reason, boolean ranked, TypingResult result) {
        return Map.of(
                "reason", reason,
                "ranked", ranked,
                "millis", result.millis(),
                "wpm", result.wpm(),
                "raw", result.raw(),
                "accuracy", result.accuracy(),
                "consistency", result.consistency(),
                "mistakes", result.mistakes(),
                "right", result.rightWords());
    }
}
