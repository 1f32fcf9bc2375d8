package dev.typeathon.query.bomb;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.query.export.GameCells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A bomb's code takes the place of a word. */
public final class BombCells implements GameCells {
    @Override
    public String mode(GameStarted start) {
        return ((BombEvent.Started) start).save() == null ? "new" : "loaded";
    }

    @Override
    public List<Key> keys(List<DomainEvent> events) {
        var start = (BombEvent.Started) events.get(0);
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

    private static String letterOf(String code, int place) {
        return Character.toString(code.codePointAt(code.offsetByCodePoints(0, place)));
    }
}
