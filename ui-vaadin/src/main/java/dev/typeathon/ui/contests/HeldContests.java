package dev.typeathon.ui.contests;

import dev.typeathon.command.players.Staff;
import dev.typeathon.query.contests.ContestList;
import dev.typeathon.query.store.ReadModels;
import java.util.List;

/** The contests that someone holds: for an organiser, all. */
final class HeldContests {
    private HeldContests() {}

    static List<ContestList.Entry> of(Staff staff, ReadModels models) {
        return models.readFresh(documents ->
                staff.organiser() ? ContestList.latestFirst(documents) : ContestList.heldBy(documents, staff.id()));
    }
}
