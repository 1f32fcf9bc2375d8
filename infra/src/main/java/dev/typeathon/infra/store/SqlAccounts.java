package dev.typeathon.infra.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.players.Preferences;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Accounts from SQL. Every batch of keys asks who sent it, so the answers are kept for a while. */
final class SqlAccounts implements Accounts {
    private static final int KEPT = 20_000;
    private static final Duration KEPT_FOR = Duration.ofMinutes(10);
    /** Another node may change an account, and this is how late this one learns of it. */
    private static final Duration KEPT_WHEN_SHARED = Duration.ofSeconds(2);

    private final JdbcClient sql;
    private final Writer writer;
    private final Cache<String, Optional<Account>> byId;
    private final Cache<String, Account> whenTokenWasRead =
            Caffeine.newBuilder().maximumSize(KEPT).build();

    SqlAccounts(JdbcClient sql, Writer writer, boolean shared) {
        this.sql = sql;
        this.writer = writer;
        byId = Caffeine.newBuilder()
                .maximumSize(KEPT)
                .expireAfterWrite(shared ? KEPT_WHEN_SHARED : KEPT_FOR)
                .build();
    }

    @Override
    public Optional<Account> withId(String id) {
        return StreamIds.prefixOf(id).equals(StreamIds.PLAYER) ? byId.get(id, this::read) : Optional.empty();
    }

    @Override
    public Optional<Account> named(String name) {
        // PostgreSQL refuses a null character even in a query.
        return name.indexOf(0) >= 0
                ? Optional.empty()
                : readAfresh("SELECT id FROM accounts WHERE name_key = ?", NameKey.of(name));
    }

    @Override
    public Optional<Account> withGuest(String guest) {
        return readAfresh("SELECT player FROM guests WHERE id = ?", guest);
    }

    @Override
    public Optional<Account> withToken(String tokenHash) {
        // Tokens end only with a new password or with the account, so one holds while its password does.
        Account then = whenTokenWasRead.getIfPresent(tokenHash);
        if (then != null) {
            return withId(then.id()).filter(now -> now.passwordHash().equals(then.passwordHash()));
        }
        // The token is looked up again, or one that a new password ended meanwhile would be tied to that password.
        String holder = "SELECT player FROM tokens WHERE hash = ?";
        Optional<Account> account = readAfresh(holder, tokenHash)
                .filter(found -> idOf(holder, tokenHash).isPresent());
        account.ifPresent(found -> whenTokenWasRead.put(tokenHash, found));
        return account;
    }

    @Override
    public boolean anyOrganiser() {
        return sql.sql("SELECT id FROM accounts WHERE organiser AND NOT suspended LIMIT 1")
                .query(String.class)
                .optional()
                .isPresent();
    }

    @Override
    public void addToken(Account account, String tokenHash) {
        writer.commit(Write.of(writing -> {
            AccountRows.requirePassword(writing, account.id(), account.passwordHash());
            writing.sql("INSERT INTO tokens (hash, player) VALUES (?, ?)")
                    .params(tokenHash, account.id())
                    .update();
        }));
    }

    @Override
    public void requirePasswordWithCommand(String player, String passwordHash) {
        SideRows.withCommand(writing -> AccountRows.requirePassword(writing, player, passwordHash));
    }

    @Override
    public void setPasswordWithCommand(String player, String passwordHash) {
        SideRows.withCommand(writing -> AccountRows.setPassword(writing, player, passwordHash));
    }

    @Override
    public void setFullNameWithCommand(String player, String fullName) {
        SideRows.withCommand(writing -> AccountRows.set(writing, player, "full_name", fullName.replace('\0', ' ')));
    }

    void forget(String id) {
        byId.invalidate(id);
    }

    private Optional<Account> readAfresh(String selectId, String value) {
        Optional<String> id = idOf(selectId, value);
        id.ifPresent(this::forget);
        return id.flatMap(this::withId);
    }

    private Optional<String> idOf(String selectId, String value) {
        return sql.sql(selectId).param(value).query(String.class).optional();
    }

    private Optional<Account> read(String id) {
        Set<String> guests = Set.copyOf(sql.sql("SELECT id FROM guests WHERE player = ?")
                .param(id)
                .query(String.class)
                .list());
        return sql.sql("SELECT name, full_name, password_hash, organiser, suspended, teacher, preferences"
                        + " FROM accounts WHERE id = ?")
                .param(id)
                .query((row, number) -> new Account(
                        id,
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getBoolean(4),
                        row.getBoolean(5),
                        guests,
                        row.getBoolean(6),
                        Preferences.unpack(row.getString("preferences")).orElse(Preferences.DEFAULT)))
                .optional();
    }
}
