package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import java.time.Instant;
import java.util.List;

/** Erases guests whose games nobody has claimed, as a player is erased. Doing it twice changes nothing. */
public final class GuestErasure {
    private static final int GUESTS_A_RUN = 2_000;
    private static final int GUESTS_A_COMMIT = 25;

    private final Commands commands;
    private final Guests guests;

    public GuestErasure(Commands commands, Guests guests) {
        this.commands = commands;
        this.guests = guests;
    }

    /** Ends their ids, after which {@link FinishErasure} deletes their streams. Any that it leaves wait for the next run. */
    public void eraseIdleSince(Instant moment) {
        List<String> idle = guests.idleSince(moment, GUESTS_A_RUN);
        for (int from = 0; from < idle.size(); from += GUESTS_A_COMMIT) {
            erase(idle.subList(from, Math.min(idle.size(), from + GUESTS_A_COMMIT)), moment);
        }
    }

    private void erase(List<String> some, Instant moment) {
        try {
            commands.sendTogether(
                    some.stream().map(guest -> new Erase(Actor.of(guest))).toList(),
                    () -> some.forEach(guest -> guests.requireIdleWithCommand(guest, moment)));
        } catch (Refusal refusal) {
            // One of them has just been claimed or has begun a game, or another node is erasing them.
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
        }
    }
}
