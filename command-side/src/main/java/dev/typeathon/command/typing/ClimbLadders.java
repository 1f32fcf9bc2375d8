package dev.typeathon.command.typing;

import dev.typeathon.command.Reaction;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.typing.TypingEvent.Finished;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.annotation.SourceId;

/** When a lesson reaches the targets, its player's ladder gets the next key. Doing it twice changes nothing. */
public final class ClimbLadders implements Reaction {

    private final Ladders ladders;
    private final EventLog log;

    public ClimbLadders(Ladders ladders, EventLog log) {
        this.ladders = ladders;
        this.log = log;
    }

    @Override
    public String name() {
        return "climb-ladders";
    }

    /** A lesson is practice, so most games need not be read. */
    @EventHandler
    void on(Finished end, @SourceId String game) {
        if (end.ranked() || !Rung.isPassedBy(end.result())) {
            return;
        }
        try {
            ladders.climb(log.outcomesOf(game));
        } catch (Refusal refusal) {
            // The store forbids it for a player who has been erased, and whose games are about to go.
            if (refusal.kind() != Refusal.Kind.FORBIDDEN) {
                throw refusal;
            }
        }
    }
}
