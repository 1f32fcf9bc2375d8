package dev.typeathon.command.rosters;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PasswordPolicy;
import dev.typeathon.command.players.PlayerCommand.ResetPassword;
import dev.typeathon.command.players.PlayerCommand.ResetPupilsPassword;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;
import java.util.function.Function;

/**
 * A teacher's hold on an account comes from the roster that made it, and not from a class: anyone can be put into one.
 * An organiser has that hold on every account.
 */
public final class PupilAccounts {
    private final Commands commands;
    private final Accounts accounts;
    private final Classes classes;
    private final EnrolledAccounts enrolled;
    private final PasswordPolicy passwords;

    public PupilAccounts(
            Commands commands,
            Accounts accounts,
            Classes classes,
            EnrolledAccounts enrolled,
            PasswordPolicy passwords) {
        this.commands = commands;
        this.accounts = accounts;
        this.classes = classes;
        this.enrolled = enrolled;
        this.passwords = passwords;
    }

    /**
     * Gives an account's full name, or an empty one if it is not for this reader. A teacher gets those that their own
     * roster gave, and those of the pupils whom someone with a hold on the account put into a class of theirs.
     */
    public Function<Account, String> fullNamesFor(Staff reader) {
        if (reader.organiser()) {
            return Account::fullName;
        }
        List<SchoolClass> own = classes.runBy(reader);
        return account -> account.fullName().isEmpty() || wasEntrusted(account, own) || holds(reader, account)
                ? account.fullName()
                : "";
    }

    private boolean wasEntrusted(Account account, List<SchoolClass> groups) {
        return groups.stream()
                .flatMap(group -> group.whoAdded(account.id()).stream())
                .anyMatch(author -> holds(new Staff(author, accounts.isOrganiser(author)), account));
    }

    public boolean mayReset(Staff staff, Account account) {
        return (staff.organiser() || !account.isStaff()) && holds(staff, account);
    }

    /** The player's stream knows of a promotion that the account, as it was read, does not. */
    public Slip resetPassword(Staff staff, Account account) {
        if (!holds(staff, account)) {
            throw Refusal.forbidden("You can reset only the accounts that your own roster made. Ask an organiser.");
        }
        PasswordPolicy.OneTime fresh = passwords.oneTimeFrom(staff);
        commands.send(
                staff.organiser()
                        ? new ResetPassword(account.id(), fresh.hash())
                        : new ResetPupilsPassword(account.id(), null, fresh.hash()));
        return new Slip(account.name(), account.fullName(), fresh.password());
    }

    private boolean holds(Staff staff, Account account) {
        return staff.organiser() || enrolled.madeBy(staff.id(), account.id());
    }
}
