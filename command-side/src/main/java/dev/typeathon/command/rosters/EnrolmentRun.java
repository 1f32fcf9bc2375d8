package dev.typeathon.command.rosters;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.rosters.RosterEntry.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An enrolment under way. It holds the only copy of the passwords; if it is lost, the next run replaces them. */
public final class EnrolmentRun {
    /** One commit holds up all other appends, so it is kept small. */
    static final int STUDENTS_A_STEP = 25;

    private final List<RosterEntry> roster;
    private final List<RosterEntry> due;
    private final SlipIssuer issuer;
    private final Map<RosterEntry, Slip> slips = new HashMap<>();
    private int done;

    EnrolmentRun(List<RosterEntry> roster, boolean newSlips, SlipIssuer issuer) {
        this.roster = roster;
        this.issuer = issuer;
        due = roster.stream()
                .filter(entry -> entry.status() == Status.NEW || (newSlips && entry.status() == Status.SLIP_UNUSED))
                .toList();
    }

    /** The number of students who are to get a slip. */
    public int total() {
        return due.size();
    }

    public int done() {
        return done;
    }

    public boolean finished() {
        return done == due.size();
    }

    /** Deals with the next few students. After a refusal it may be called again, and goes on where it was. */
    public void advance() {
        if (finished()) {
            return;
        }
        List<RosterEntry> step = due.subList(done, Math.min(due.size(), done + STUDENTS_A_STEP));
        if (issue(step)) {
            done += step.size();
            return;
        }
        for (RosterEntry entry : step) {
            issue(List.of(entry));
            done++;
        }
    }

    /** It is complete once the run has finished. */
    public Enrolment result() {
        var given = new ArrayList<Slip>();
        var renewed = new ArrayList<String>();
        var existing = new ArrayList<String>();
        for (RosterEntry entry : roster) {
            Slip slip = slips.get(entry);
            if (slip == null) {
                existing.add(entry.student().name());
                continue;
            }
            given.add(slip);
            if (entry.status() == Status.SLIP_UNUSED) {
                renewed.add(slip.name());
            }
        }
        return new Enrolment(given, renewed, existing);
    }

    /** False if, since the preview, one of them has lost their name to someone, chosen a password, or been promoted or erased. */
    private boolean issue(List<RosterEntry> entries) {
        try {
            slips.putAll(issuer.issue(entries));
            return true;
        } catch (Refusal refusal) {
            return switch (refusal.kind()) {
                case CONFLICT, UNAUTHENTICATED, FORBIDDEN, UNKNOWN -> false;
                default -> throw refusal;
            };
        }
    }
}
