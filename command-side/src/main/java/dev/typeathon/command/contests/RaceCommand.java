package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import java.util.List;

/** What can be asked only of a race among friends. */
sealed interface RaceCommand extends Command<Void> {
    record JoinAsGuest(@Override String stream, String guest) implements RaceCommand {}

    /** Calling it again before the new race has started changes nothing. */
    record CallRematch(@Override String stream, String author) implements RaceCommand {}

    /** @param candidates the latest first; none sends the ghosts away */
    record ChooseGhosts(@Override String stream, List<GhostCandidates.Candidate> candidates) implements RaceCommand {}
}
