package dev.typeathon.command.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.MemoryLog;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.rosters.EnrolledAccount;
import dev.typeathon.command.rosters.EnrolledAccounts;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.players.PlayerEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;

/** Accounts in memory that follow a {@link MemoryLog} as the SQL ones follow theirs: a commit changes all or nothing. */
public final class MemoryAccounts implements Accounts, EnrolledAccounts {
    private static final PasswordHasher READABLE = new PasswordHasher() {
        @Override
        public String hash(String password) {
            return "#" + password;
        }

        @Override
        public String hashQuickly(String password) {
            return hash(password);
        }

        @Override
        public boolean matches(String password, String hash) {
            return hash.equals(hash(password));
        }
    };

    public final MemoryLog log = new MemoryLog(this::commit);
    public final Commands commands = log.commands(this);
    public final PasswordPolicy passwords = new PasswordPolicy(READABLE, new Random(1));
    public final Registration registration = new Registration(commands, this, passwords, false);
    public final Authentication authentication =
            new Authentication(commands, this, passwords, (account, right) -> right.getAsBoolean(), new Random(2));
    final MemoryRoll roll = new MemoryRoll();
    public final AccountAdministration administration = new AccountAdministration(commands, this, roll, passwords);

    private final List<Runnable> sideRows = new ArrayList<>();
    private final Map<String, String> tokens = new HashMap<>();
    private final Map<String, EnrolledAccount> enrolled = new HashMap<>();
    private final Map<String, String> logins = new HashMap<>();
    private Map<String, Account> byId = new HashMap<>();

    @Override
    public Optional<Account> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    @Override
    public Optional<Account> named(String name) {
        return find(account -> NameKey.of(account.name()).equals(NameKey.of(name)));
    }

    @Override
    public Optional<Account> withGuest(String guest) {
        return find(account -> account.guests().contains(guest));
    }

    @Override
    public Optional<Account> withToken(String tokenHash) {
        return withId(tokens.get(tokenHash));
    }

    @Override
    public boolean anyOrganiser() {
        return find(account -> account.organiser() && !account.suspended()).isPresent();
    }

    @Override
    public void addToken(Account account, String tokenHash) {
        requirePassword(account.id(), account.passwordHash());
        tokens.put(tokenHash, account.id());
    }

    @Override
    public void requirePasswordWithCommand(String player, String passwordHash) {
        withCommand(() -> requirePassword(player, passwordHash));
    }

    @Override
    public void setPasswordWithCommand(String player, String passwordHash) {
        withCommand(() -> byId.put(player, byId.get(player).withPasswordHash(passwordHash)));
    }

    @Override
    public void setFullNameWithCommand(String player, String fullName) {
        withCommand(() -> {
            Account was = byId.get(player);
            byId.put(player, new Account(player, was.name(), fullName, was.passwordHash(), false, false, Set.of()));
        });
    }

    @Override
    public List<EnrolledAccount> all() {
        return enrolled.values().stream()
                .filter(account -> byId.containsKey(account.player()))
                .toList();
    }

    @Override
    public void noteSlipWithCommand(String player, String enrolledBy, String slipHash) {
        withCommand(() -> enrolled.put(player, new EnrolledAccount(player, logins.get(player), enrolledBy, slipHash)));
    }

    public int size() {
        return byId.size();
    }

    public boolean opens(String name, String password) {
        return named(name).filter(found -> passwords.opens(found, password)).isPresent();
    }

    private Optional<Account> find(Predicate<Account> wanted) {
        return byId.values().stream().filter(wanted).findAny();
    }

    private void requirePassword(String player, String passwordHash) {
        if (!withId(player).map(Account::passwordHash).equals(Optional.of(passwordHash))) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "The password has just been changed.");
        }
    }

    private void withCommand(Runnable row) {
        sideRows.add(row);
        CurrentUnitOfWork.get().root().onCleanup(over -> sideRows.clear());
    }

    private void commit(List<DomainEvent> events) {
        var before = new HashMap<>(byId);
        try {
            events.stream().filter(PlayerEvent.class::isInstance).forEach(event -> follow((PlayerEvent) event));
            sideRows.forEach(Runnable::run);
        } catch (Refusal refusal) {
            byId = before;
            throw refusal;
        }
    }

    private void follow(PlayerEvent event) {
        String id = event.player();
        Account was = byId.remove(id);
        if (event instanceof PlayerEvent.Registered registered) {
            logins.put(id, registered.name());
            byId.put(id, new Account(id, free(registered.name()), "", "", false, false, Set.of()));
        } else if (was == null) {
            throw Refusal.forbidden("This player has been erased.");
        } else if (!(event instanceof PlayerEvent.Erased)) {
            byId.put(id, after(was, event));
        }
    }

    private Account after(Account was, PlayerEvent event) {
        var guests = new HashSet<>(was.guests());
        if (event instanceof PlayerEvent.GuestClaimed claimed) {
            if (withGuest(claimed.guest()).isPresent()) {
                throw Refusal.conflict("These games already belong to a player.");
            }
            guests.add(claimed.guest());
        }
        return new Account(
                was.id(),
                event instanceof PlayerEvent.Renamed renamed ? free(renamed.name()) : was.name(),
                was.fullName(),
                was.passwordHash(),
                event instanceof PlayerEvent.Promoted || (was.organiser() && !(event instanceof PlayerEvent.Demoted)),
                event instanceof PlayerEvent.Suspended
                        || (was.suspended() && !(event instanceof PlayerEvent.Reinstated)),
                guests,
                event instanceof PlayerEvent.TeacherAppointed
                        || (was.teacher() && !(event instanceof PlayerEvent.TeacherDismissed)),
                was.preferences());
    }

    private String free(String name) {
        if (named(name).isPresent()) {
            throw Refusal.conflict("The name %s is taken.".formatted(name));
        }
        return name;
    }
}
