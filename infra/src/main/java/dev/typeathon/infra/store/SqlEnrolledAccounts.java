package dev.typeathon.infra.store;

import dev.typeathon.command.rosters.EnrolledAccount;
import dev.typeathon.command.rosters.EnrolledAccounts;
import dev.typeathon.events.catalogue.EventReader;
import dev.typeathon.events.players.PlayerEvent.Registered;
import java.util.List;
import org.springframework.stereotype.Component;

/** The accounts that rosters made. A login is the name in the first event of its player's stream. */
@Component
final class SqlEnrolledAccounts implements EnrolledAccounts {
    private final Store store;

    SqlEnrolledAccounts(Store store) {
        this.store = store;
    }

    @Override
    public List<EnrolledAccount> all() {
        // Release 0.1.0 did not note who enrolled an account, but only a roster gives one a full name.
        return store.sql()
                .sql("""
                        SELECT enrolled_by, slip_hash, type, revision, payload
                        FROM accounts JOIN events ON stream = id AND sequence = 0
                        WHERE enrolled_by <> '' OR full_name <> ''
                        """)
                .query((row, number) -> {
                    var first = (Registered) EventReader.read(row.getString(3), row.getInt(4), row.getString(5));
                    return new EnrolledAccount(first.player(), first.name(), row.getString(1), row.getString(2));
                })
                .list();
    }

    @Override
    public boolean madeBy(String sender, String player) {
        return store.sql()
                .sql("SELECT id FROM accounts WHERE id = ? AND enrolled_by = ?")
                .params(player, sender)
                .query(String.class)
                .optional()
                .isPresent();
    }

    @Override
    public void noteSlipWithCommand(String player, String enrolledBy, String slipHash) {
        SideRows.withCommand(sql -> sql.sql("UPDATE accounts SET enrolled_by = ?, slip_hash = ? WHERE id = ?")
                .params(enrolledBy, slipHash, player)
                .update());
    }
}
