package dev.typeathon.command.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.PlayerCommand.Rename;
import dev.typeathon.command.players.PlayerCommand.ResetPassword;
import dev.typeathon.command.players.PlayerCommand.SetOrganiser;
import dev.typeathon.command.players.PlayerCommand.SetSuspended;
import dev.typeathon.command.players.PlayerCommand.SetTeacher;

/** What organisers do for an account, the same from a page and from a script. A player may also erase their own. */
public final class AccountAdministration {
    private final Commands commands;
    private final Accounts accounts;
    private final Roll roll;
    private final PasswordPolicy passwords;

    public AccountAdministration(Commands commands, Accounts accounts, Roll roll, PasswordPolicy passwords) {
        this.commands = commands;
        this.accounts = accounts;
        this.roll = roll;
        this.passwords = passwords;
    }

    /** @throws Refusal if there is none */
    public Account named(String name) {
        return accounts.requireNamed(name);
    }

    public void setOrganiser(Account account, boolean organiser) {
        commands.send(new SetOrganiser(account.id(), organiser));
    }

    public void setTeacher(Account account, boolean teacher) {
        commands.send(new SetTeacher(account.id(), teacher));
    }

    public void setSuspended(Account account, boolean suspended) {
        commands.send(new SetSuspended(account.id(), suspended));
    }

    public void rename(Account account, String name) {
        commands.send(new Rename(account.id(), new PlayerName(name)));
    }

    public Slip resetPassword(Account account) {
        PasswordPolicy.OneTime fresh = passwords.oneTime();
        commands.send(new ResetPassword(account.id(), fresh.hash()));
        return new Slip(account.name(), account.fullName(), fresh.password());
    }

    /**
     * Ends the account in one commit, after which {@link FinishErasure} sees to its streams. They are deleted here too,
     * so that they are gone by the time that the caller is told so.
     */
    public void erase(Account account) {
        commands.send(new Erase(account.actor()));
        roll.finishErasures();
    }
}
