package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.ui.access.Caller;
import org.springframework.stereotype.Component;

/** Who may run a contest: any organiser, and a player only in the race among friends that they host. */
@Component
public class Hosts {
    private final Contests contests;

    Hosts(Contests contests) {
        this.contests = contests;
    }

    public static boolean mayRun(Caller caller, ContestState contest) {
        return caller.organiser() || contest.host().filter(caller::is).isPresent();
    }

    /** The id of the contest with this code. It refuses a caller who may not run it. */
    public String idOf(String code, Caller caller) {
        return contests.glance(code, contest -> {
            if (!mayRun(caller, contest)) {
                throw Refusal.forbidden(
                        contest.host().isPresent() ? "This is for the host of the race." : "This is for organisers.");
            }
            return contest.id();
        });
    }
}
