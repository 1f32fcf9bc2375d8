package dev.typeathon.infra.store;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.players.PlayerEvent;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps the accounts in step with their players' events, in the transaction that records them. */
final class AccountRows {
    private AccountRows() {}

    static void follow(JdbcClient sql, PlayerEvent event) {
        if (event instanceof PlayerEvent.Registered registered) {
            sql.sql("INSERT INTO accounts (id, name, name_key) VALUES (?, ?, ?)")
                    .params(
                            registered.player(),
                            registered.name(),
                            freeKey(sql, registered.player(), registered.name()))
                    .update();
        } else if (event instanceof PlayerEvent.Renamed renamed) {
            sql.sql("UPDATE accounts SET name = ?, name_key = ? WHERE id = ?")
                    .params(renamed.name(), freeKey(sql, renamed.player(), renamed.name()), renamed.player())
                    .update();
        } else if (event instanceof PlayerEvent.GuestClaimed claimed) {
            claim(sql, claimed);
        } else if (event instanceof PlayerEvent.Promoted promoted) {
            set(sql, promoted.player(), "organiser", true);
        } else if (event instanceof PlayerEvent.Demoted demoted) {
            set(sql, demoted.player(), "organiser", false);
        } else if (event instanceof PlayerEvent.TeacherAppointed appointed) {
            set(sql, appointed.player(), "teacher", true);
        } else if (event instanceof PlayerEvent.TeacherDismissed dismissed) {
            set(sql, dismissed.player(), "teacher", false);
        } else if (event instanceof PlayerEvent.PreferencesChosen chosen) {
            set(sql, chosen.player(), "preferences", chosen.preferences().packed());
        } else if (event instanceof PlayerEvent.Suspended suspended) {
            set(sql, suspended.player(), "suspended", true);
        } else if (event instanceof PlayerEvent.Reinstated reinstated) {
            set(sql, reinstated.player(), "suspended", false);
        } else if (event instanceof PlayerEvent.Erased erased) {
            ErasedRows.mark(sql, erased.player());
        }
    }

    /** Checking a password takes a while, in which an organiser may have reset it. */
    static void requirePassword(JdbcClient sql, String player, String passwordHash) {
        if (sql.sql("SELECT id FROM accounts WHERE id = ? AND password_hash = ?")
                .params(player, passwordHash)
                .query(String.class)
                .optional()
                .isEmpty()) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "The password has just been changed.");
        }
    }

    static void setPassword(JdbcClient sql, String player, String passwordHash) {
        set(sql, player, "password_hash", passwordHash);
        sql.sql("DELETE FROM tokens WHERE player = ?").param(player).update();
    }

    /** Writers take turns, so a name that is free now stays free until this transaction ends. */
    private static String freeKey(JdbcClient sql, String player, String name) {
        String key = NameKey.of(name);
        if (sql.sql("SELECT id FROM accounts WHERE name_key = ? AND id <> ?")
                .params(key, player)
                .query(String.class)
                .optional()
                .isPresent()) {
            throw Refusal.conflict("The name %s is taken.".formatted(name));
        }
        return key;
    }

    private static void claim(JdbcClient sql, PlayerEvent.GuestClaimed claimed) {
        int added = sql.sql("INSERT INTO guests (id, player) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(claimed.guest(), claimed.player())
                .update();
        if (added == 0) {
            throw Refusal.conflict("These games already belong to a player.");
        }
    }

    static void set(JdbcClient sql, String player, String column, Object value) {
        sql.sql("UPDATE accounts SET " + column + " = ? WHERE id = ?")
                .params(value, player)
                .update();
    }
}
