package dev.typeathon.command.players;

import dev.typeathon.command.Reaction;
import dev.typeathon.events.players.PlayerEvent;
import org.axonframework.eventhandling.EventHandler;

/** When a player is erased, their streams are deleted. Doing it twice changes nothing. */
public final class FinishErasure implements Reaction {
    private final Roll roll;
    private volatile boolean due;

    public FinishErasure(Roll roll) {
        this.roll = roll;
    }

    @Override
    public String name() {
        return "finish-erasure";
    }

    @EventHandler(payloadType = PlayerEvent.Erased.class)
    void onErased() {
        due = true;
    }

    /** One pass deletes the streams of everyone who has been erased. */
    @Override
    public void afterBatch() {
        if (due) {
            roll.finishErasures();
            due = false;
        }
    }
}
