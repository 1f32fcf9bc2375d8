package dev.typeathon.command.rosters;

import dev.typeathon.command.Commands;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.PasswordPolicy;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerCommand.ChangePassword;
import dev.typeathon.command.players.PlayerCommand.Enrol;
import dev.typeathon.command.players.PlayerCommand.ResetPupilsPassword;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.StreamIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stores one-time passwords for one caller's students, and makes the accounts of those who have none. */
final class SlipIssuer {
    private final Commands commands;
    private final EnrolledAccounts enrolled;
    private final PasswordPolicy passwords;
    private final Staff caller;

    SlipIssuer(Commands commands, EnrolledAccounts enrolled, PasswordPolicy passwords, Staff caller) {
        this.commands = commands;
        this.enrolled = enrolled;
        this.passwords = passwords;
        this.caller = caller;
    }

    /** All in one commit, or none. */
    Map<RosterEntry, Slip> issue(List<RosterEntry> entries) {
        var slips = new HashMap<RosterEntry, Slip>();
        var changes = new ArrayList<PlayerCommand>();
        var hashes = new HashMap<String, String>();
        for (RosterEntry entry : entries) {
            PasswordPolicy.OneTime fresh = passwords.oneTimeFrom(caller);
            PlayerCommand change = changeOf(entry, fresh.hash());
            changes.add(change);
            hashes.put(change.stream(), fresh.hash());
            slips.put(entry, slipOf(entry, fresh.password()));
        }
        // Two runs at once lock the players' streams in the same order, and so cannot deadlock.
        changes.sort(Comparator.comparing(PlayerCommand::stream));
        commands.sendTogether(
                changes,
                () -> hashes.forEach((player, hash) -> enrolled.noteSlipWithCommand(player, caller.id(), hash)));
        return slips;
    }

    /** A change of password names the one that it replaces, so it cannot undo one that the student has just chosen. */
    private PlayerCommand changeOf(RosterEntry entry, String hash) {
        Student student = entry.student();
        Account account = entry.account();
        if (account == null) {
            return new Enrol(
                    StreamIds.random(StreamIds.PLAYER), new PlayerName(student.name()), student.fullName(), hash);
        }
        return caller.organiser()
                ? new ChangePassword(account.id(), account.passwordHash(), hash)
                : new ResetPupilsPassword(account.id(), account.passwordHash(), hash);
    }

    private static Slip slipOf(RosterEntry entry, String password) {
        Account account = entry.account();
        return account == null
                ? new Slip(entry.student().name(), entry.student().fullName(), password)
                : new Slip(account.name(), account.fullName(), password);
    }
}
