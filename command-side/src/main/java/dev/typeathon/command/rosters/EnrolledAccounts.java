package dev.typeathon.command.rosters;

import java.util.List;

/** Which accounts rosters made. This is kept with each account, outside the log, and is erased with it. */
public interface EnrolledAccounts {
    List<EnrolledAccount> all();

    /** Notes who gave a player which slip, in the transaction of the commands that are being sent. */
    void noteSlipWithCommand(String player, String enrolledBy, String slipHash);
}
