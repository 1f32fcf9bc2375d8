package dev.typeathon.command.rosters;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.PasswordPolicy;
import dev.typeathon.command.players.PlayerCommand.ResetPassword;
import dev.typeathon.command.players.PlayerCommand.ResetPupilsPassword;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.players.Staff;

/**
 * A teacher's hold on an account comes from the roster that made it, and not from a class: anyone can be put into one.
 * An organiser has that hold on every account.
 */
public final class PupilAccounts {
    private final Commands commands;
    private final EnrolledAccounts enrolled;
    private final PasswordPolicy passwords;

    public PupilAccounts(Commands commands, EnrolledAccounts enrolled, PasswordPolicy passwords) {
        this.commands = commands;
        this.enrolled = enrolled;
        this.passwords = passwords;
    }

    /** Empty if there is none. A teacher gets back only what their own roster said. */
    public String fullNameFor(Staff staff, Account account) {
        return account.fullName().isEmpty() || holds(staff, account) ? account.fullName() : "";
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
