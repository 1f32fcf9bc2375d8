package dev.typeathon.command.rosters;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PasswordPolicy;
import dev.typeathon.command.players.Staff;
import dev.typeathon.command.rosters.RosterEntry.Status;
import dev.typeathon.events.players.NameKey;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives the students on a roster their accounts and slips. Running it again makes what is still missing. */
public final class RosterEnrolment {
    private static final int MOST_STUDENTS = 5_000;

    private final Commands commands;
    private final Accounts accounts;
    private final EnrolledAccounts enrolled;
    private final PasswordPolicy passwords;

    public RosterEnrolment(Commands commands, Accounts accounts, EnrolledAccounts enrolled, PasswordPolicy passwords) {
        this.commands = commands;
        this.accounts = accounts;
        this.enrolled = enrolled;
        this.passwords = passwords;
    }

    /**
     * Says what enrolling would do, and changes nothing.
     *
     * @param caller an organiser's id, or {@code operator}
     */
    public List<RosterEntry> preview(List<Student> students, String caller) {
        return preview(students, new Staff(caller, true));
    }

    /** A student who is on several rows has one entry. */
    List<RosterEntry> preview(List<Student> rows, Staff caller) {
        var seen = new HashSet<String>();
        List<Student> students =
                rows.stream().filter(row -> seen.add(NameKey.of(row.name()))).toList();
        if (students.size() > MOST_STUDENTS) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "A roster has at most 5,000 students. Split the file.");
        }
        Map<String, List<EnrolledAccount>> byLogin =
                enrolled.all().stream().collect(Collectors.groupingBy(account -> NameKey.of(account.login())));
        return students.stream()
                .map(student -> entryOf(student, byLogin.getOrDefault(NameKey.of(student.name()), List.of()), caller))
                .toList();
    }

    /**
     * Prepares an enrolment that its caller advances step by step, to show progress.
     *
     * @param newSlips whether those whom the caller enrolled before get a new slip in place of an unused one
     */
    public EnrolmentRun begin(List<Student> students, String caller, boolean newSlips) {
        return begin(students, new Staff(caller, true), newSlips);
    }

    EnrolmentRun begin(List<Student> students, Staff caller, boolean newSlips) {
        return new EnrolmentRun(
                preview(students, caller), newSlips, new SlipIssuer(commands, enrolled, passwords, caller));
    }

    /** Enrols a whole file. With an error in it, no account is made. */
    public Enrolment enrol(byte[] file, Layout layout, String caller, boolean newSlips) {
        EnrolmentRun run = begin(faultless(file, layout).items(), caller, newSlips);
        while (!run.finished()) {
            run.advance();
        }
        return run.result();
    }

    static Reading<Student> faultless(byte[] file, Layout layout) {
        Reading<Student> roster = Rosters.read(file, layout);
        if (!roster.errors().isEmpty()) {
            throw new Refusal("No account was made. " + roster.errors().get(0).describe());
        }
        return roster;
    }

    private RosterEntry entryOf(Student student, List<EnrolledAccount> underLogin, Staff caller) {
        for (EnrolledAccount known : underLogin) {
            Account own = accounts.withId(known.player()).orElse(null);
            if (own != null && !RosterEntry.isNamesake(student, own)) {
                return RosterEntry.ofEnrolled(student, own, known, caller);
            }
        }
        Account other = accounts.named(student.name()).orElse(null);
        return new RosterEntry(student, other == null ? Status.NEW : Status.TAKEN, other);
    }
}
