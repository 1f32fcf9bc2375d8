package dev.typeathon.command.rosters;

import java.util.List;

/** Which accounts rosters made. This is kept with each account, outside the log, and is erased with it. */
public interface EnrolledAccounts {
    List<EnrolledAccount> all();

    /** Whether the roster of this sender made the player's account. That never changes. */
    default boolean madeBy(String sender, String player) {
        return all().stream()
                .anyMatch(made ->
                        made.player().equals(player) && made.enrolledBy().equals(sender));
    }

    /** Notes who gave a player which slip, in the transaction of the commands that are being sent. */
    void noteSlipWithCommand(String player, String enrolledBy, String slipHash);
}
