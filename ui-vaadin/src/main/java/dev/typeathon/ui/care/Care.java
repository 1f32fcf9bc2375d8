package dev.typeathon.ui.care;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.players.Roll;
import dev.typeathon.events.StreamIds;
import dev.typeathon.ui.players.Passwords;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** What can be done for an account, the same from a page and from a script. */
@Component
public final class Care {
    /** What a student is handed. */
    record Slip(String name, String fullName, String password) {}

    /** @param existing names that had an account already, which is left as it is */
    record Enrolment(List<Slip> accounts, List<String> existing) {}

    static final int LARGEST_CLASS = 5_000;

    private final Commands commands;
    private final Accounts accounts;
    private final Roll roll;

    Care(Commands commands, Accounts accounts, Roll roll) {
        this.commands = commands;
        this.accounts = accounts;
        this.roll = roll;
    }

    Account named(String name) {
        return accounts.named(name).orElseThrow(() -> Refusal.unknown("There is no player called %s.".formatted(name)));
    }

    boolean isTaken(String name) {
        return accounts.named(name).isPresent();
    }

    void setOrganiser(Account account, boolean organiser) {
        commands.send(new PlayerCommand.SetOrganiser(account.id(), organiser));
    }

    void setSuspended(Account account, boolean suspended) {
        commands.send(new PlayerCommand.SetSuspended(account.id(), suspended));
    }

    void rename(Account account, String name) {
        commands.send(new PlayerCommand.Rename(account.id(), new PlayerName(name)));
    }

    Slip resetPassword(Account account) {
        Passwords.OneTime fresh = Passwords.oneTime();
        commands.send(new PlayerCommand.ResetPassword(account.id(), fresh.hash()));
        return new Slip(account.name(), account.fullName(), fresh.password());
    }

    public void erase(Account account) {
        commands.send(new Erase(account.actor()));
        roll.finishErasures();
    }

    Enrolment enrol(List<Student> students) {
        if (students.size() > LARGEST_CLASS) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "A roster has at most 5,000 students. Split the file.");
        }
        var slips = new ArrayList<Slip>();
        var existing = new ArrayList<String>();
        for (Student student : students) {
            Passwords.OneTime first = Passwords.oneTime();
            try {
                commands.send(new PlayerCommand.Enrol(
                        StreamIds.random(StreamIds.PLAYER),
                        new PlayerName(student.name()),
                        student.fullName(),
                        first.hash()));
                slips.add(new Slip(student.name(), student.fullName(), first.password()));
            } catch (Refusal refusal) {
                if (refusal.kind() != Refusal.Kind.CONFLICT) {
                    throw refusal;
                }
                existing.add(student.name());
            }
        }
        return new Enrolment(slips, existing);
    }
}
