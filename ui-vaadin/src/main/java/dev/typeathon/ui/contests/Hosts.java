package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Caller;
import org.springframework.stereotype.Component;

/** Who may run a contest: any organiser, a teacher who holds it, and a player only in the race among friends that they host. */
@Component
public class Hosts {
    private final Contests contests;

    Hosts(Contests contests) {
        this.contests = contests;
    }

    public static boolean mayRun(Caller caller, ContestState contest) {
        return caller.holds(contest) || contest.host().filter(caller::is).isPresent();
    }

    /** The id of the contest with this code. It refuses a caller who may not run it. */
    public String idOf(String code, Caller caller) {
        return contests.glance(code, contest -> {
            if (!mayRun(caller, contest)) {
                throw contest.host().isPresent() ? Refusal.forbidden("This is for the host of the race.") : notHeld();
            }
            return contest.id();
        });
    }

    /** The same for what the host of a race among friends may not do. */
    String idOfHeld(String code, Caller caller) {
        return contests.glance(code, contest -> {
            if (!caller.holds(contest)) {
                throw notHeld();
            }
            return contest.id();
        });
    }

    private static Refusal notHeld() {
        return Refusal.forbidden("This is for organisers, and for the teacher who holds the contest.");
    }
}
