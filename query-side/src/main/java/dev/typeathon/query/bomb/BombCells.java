package dev.typeathon.query.bomb;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.bomb.BombStart;
import dev.typeathon.events.bomb.ShelfEvent;
import dev.typeathon.query.export.EventFields;
import dev.typeathon.query.export.GameCells;
import dev.typeathon.query.export.PlayerDirectory;
import dev.typeathon.query.export.Redaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bomb's code takes the place of a word. */
public final class BombCells implements GameCells {
    @Override
    public String mode(GameStarted start) {
        return ((BombStart) start).setting().save() == null ? "new" : "loaded";
    }

    @Override
    public Map<String, @Nullable Object> settings(List<LoggedEvent> stream, EventLog log) {
        var cells = new HashMap<String, @Nullable Object>();
        cells.put("pack", ((BombStart) stream.get(0).event()).setting().pack());
        return cells;
    }

    @Override
    public Redaction redaction(EventLog log, PlayerDirectory players) {
        return logged -> Optional.of(withoutSaveName(logged.event()));
    }

    @Override
    public List<Key> keys(List<DomainEvent> events) {
        BombEvent.Started start = ((BombStart) events.get(0)).setting();
        int typed = start.position().typed();
        int defused = start.position().defused();
        var keys = new ArrayList<Key>();
        for (DomainEvent event : events) {
            if (event instanceof BombEvent.Defused done) {
                defused = done.bomb();
                typed = 0;
            } else if (event instanceof BombEvent.KeyPressed key) {
                boolean letter = key.outcome() == BombKeyOutcome.RIGHT || key.outcome() == BombKeyOutcome.WRONG;
                String expected = letter ? letterOf(start.deck().codeAfter(defused), typed) : null;
                keys.add(new Key(
                        key.index(),
                        key.millis(),
                        key.key(),
                        expected,
                        key.outcome().label(),
                        defused));
                typed += key.outcome() == BombKeyOutcome.RIGHT ? 1 : 0;
            }
        }
        return keys;
    }

    @Override
    public Map<String, Object> figures(DomainEvent end) {
        if (end instanceof BombEvent.Finished finished) {
            return figures("impact", finished.ranked(), finished.result());
        }
        if (end instanceof BombEvent.Survived survived) {
            return figures(survived.reason(), survived.ranked(), survived.result());
        }
        var abandoned = (BombEvent.Abandoned) end;
        return figures(abandoned.reason(), false, abandoned.result());
    }

    private static Map<String, Object> figures(String reason, boolean ranked, BombResult result) {
        return Map.of(
                "reason", reason,
                "ranked", ranked,
                "millis", result.millis(),
                "score", result.score(),
                "right", result.defused());
    }

    /** Players name their saves freely, often after themselves. */
    private static DomainEvent withoutSaveName(DomainEvent event) {
        if (event instanceof BombEvent.Saved || event instanceof ShelfEvent.SaveShelved) {
            return EventFields.replaced(event, Map.of("/name", ""));
        }
        return event instanceof BombEvent.Started ? EventFields.replaced(event, Map.of("/save", "")) : event;
    }

    private static String letterOf(String code, int place) {
        return Character.toString(code.codePointAt(code.offsetByCodePoints(0, place)));
    }
}
