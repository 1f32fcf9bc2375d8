package dev.typeathon.ui.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.query.contests.RunningOrder;
import dev.typeathon.ui.access.Caller;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Finds contests by their codes. */
@Component
class Contests {
    private final LiveContests live;

    Contests(LiveContests live) {
        this.live = live;
    }

    static String pathOf(String code) {
        return "/contests/" + code;
    }

    /** The id under which the caller plays in a contest, or would. A guest has one only in a race that they have joined. */
    static Optional<String> playerIn(ContestState contest, Caller caller) {
        return contest.room()
                .flatMap(room -> room.seatOf(caller::is))
                .or(() -> caller.account().map(Account::id));
    }

    /** @see LiveContests#glance */
    <R> R glance(String code, Function<ContestState, R> query) {
        return live.glance(ContestIds.ofCode(code), query).orElseThrow(Contests::unknown);
    }

    /** @see LiveContests#read */
    <R> R read(String code, Function<ContestState, R> query) {
        return live.read(ContestIds.ofCode(code), query).orElseThrow(Contests::unknown);
    }

    /** @see LiveContests#runningOrder */
    RunningOrder runningOrder(String code) {
        return live.runningOrder(ContestIds.ofCode(code))
                .orElseThrow(() -> glance(code, state -> Refusal.conflict("No round of a typing race is in play.")));
    }

    String idOf(String code) {
        return glance(code, ContestState::id);
    }

    private static Refusal unknown() {
        return Refusal.unknown("There is no contest with this code.");
    }
}
