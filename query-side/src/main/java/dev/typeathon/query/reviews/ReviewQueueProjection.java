package dev.typeathon.query.reviews;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.List;

/** A flag puts a game in the queue, and any decision takes it out. */
public final class ReviewQueueProjection implements Projection {

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(FlaggedGame.SHELF);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        if (logged.event() instanceof Flagged flag) {
            var waiting =
                    new FlaggedGame(flag.game(), flag.player(), logged.position(), logged.time(), flag.findings());
            batch.put(FlaggedGame.SHELF, flag.game(), waiting);
        } else if (logged.event() instanceof Decision decision) {
            batch.delete(FlaggedGame.SHELF, decision.game());
        } else if (logged.event() instanceof Erased erased) {
            batch.all(FlaggedGame.SHELF).values().stream()
                    .filter(game -> game.player().equals(erased.player())
                            || erased.guests().contains(game.player()))
                    .forEach(game -> batch.delete(FlaggedGame.SHELF, game.game()));
        }
    }
}
