package dev.typeathon.command.rosters;

import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.players.NameKey;
import org.jspecify.annotations.Nullable;

/**
 * A student on a roster, set beside the accounts that there are.
 *
 * @param account the one that is theirs, or that has their login as its name; none if they are new
 */
public record RosterEntry(
        Student student, Status status, @Nullable Account account) {
    /** What enrolling can do for a student. */
    public enum Status {
        /** They get an account. */
        NEW,
        /** The caller enrolled them, and they have not used that slip. They can be given a new one. */
        SLIP_UNUSED,
        /** A roster made their account, which is left as it is. */
        ENROLLED,
        /** Someone else's account has their login as its name, and is left as it is. */
        TAKEN
    }

    static RosterEntry ofEnrolled(Student student, Account account, EnrolledAccount enrolled, Staff caller) {
        boolean unused = enrolled.enrolledBy().equals(caller.id())
                && (caller.organiser() || !account.isStaff())
                && enrolled.slipHash().equals(account.passwordHash())
                && hasFullNameOf(student, account);
        return new RosterEntry(student, unused ? Status.SLIP_UNUSED : Status.ENROLLED, account);
    }

    /** Whether the sender's roster puts this student into its classes. */
    public boolean joinsClassesOf(Staff sender) {
        return account == null || (!isNamesake(student, account) && (sender.organiser() || !account.isStaff()));
    }

    /** Two classes can each have a jsmith, and the second must not be handed the account of the first. */
    static boolean isNamesake(Student student, Account account) {
        return !student.fullName().isEmpty() && !account.fullName().isEmpty() && !hasFullNameOf(student, account);
    }

    private static boolean hasFullNameOf(Student student, Account account) {
        return NameKey.of(student.fullName()).equals(NameKey.of(account.fullName()));
    }
}
