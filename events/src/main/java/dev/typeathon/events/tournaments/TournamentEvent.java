package dev.typeathon.events.tournaments;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Stored;
import java.util.List;

/** A tournament's own stream. Each stage is a contest with a stream of its own. Stages count from 1. */
public sealed interface TournamentEvent extends DomainEvent {
    /**
     * @param nicknames whether a visitor may join with a nickname alone
     * @param hideTable whether the overall table is hidden when the last stage opens
     * @param author the organiser's id, or {@code operator}
     */
    @Stored(name = "tournament.created", about = "An organiser laid out a tournament.")
    record Created(
            String code,
            String name,
            List<String> teams,
            boolean nicknames,
            boolean hideTable,
            List<Stage> stages,
            String author)
            implements TournamentEvent {}

    /** @param team its number in the tournament's list, from 1 */
    @Stored(name = "tournament.class-entered", about = "A team is a class, and only its pupils can be in it.")
    record ClassEntered(String classId, int team) implements TournamentEvent {}

    @Stored(name = "tournament.joined", about = "A player entered a tournament.")
    record Joined(String player) implements TournamentEvent {}

    /** @param team its number in the tournament's list, from 1 */
    @Stored(name = "tournament.team-chosen", about = "A player chose a team, or another one.")
    record TeamChosen(String player, int team) implements TournamentEvent {}

    @Stored(name = "tournament.player-removed", about = "An organiser removed a player, who cannot join again.")
    record PlayerRemoved(String player, String author) implements TournamentEvent {}

    @Stored(name = "tournament.player-withdrawn", about = "A suspended or erased player left the tournament.")
    record PlayerWithdrawn(String player) implements TournamentEvent {}

    @Stored(name = "tournament.player-readmitted", about = "A reinstated player came back into the tournament.")
    record PlayerReadmitted(String player) implements TournamentEvent {}

    /** @param contest its code */
    @Stored(name = "tournament.stage-opened", about = "A stage became a contest, with the players whom it admits.")
    record StageOpened(int stage, String contest, List<String> players, String author) implements TournamentEvent {}

    @Stored(name = "tournament.latecomer-admitted", about = "A player entered a stage that was open already.")
    record LatecomerAdmitted(int stage, String player) implements TournamentEvent {}

    /** @param awards the winner first; none if the stage was cancelled, or nobody had a result */
    @Stored(
            name = "tournament.points-awarded",
            about = "A stage's result, in points. They replace any that the stage gave before.")
    record PointsAwarded(int stage, List<Award> awards) implements TournamentEvent {}

    @Stored(
            name = "tournament.stage-reopened",
            about = "A stage has another round to run. Its points stand until it has a new result.")
    record StageReopened(int stage) implements TournamentEvent {}

    /** Both lists have the leader first, and only those who have points. */
    @Stored(name = "tournament.ranked", about = "The overall table. It is recorded again whenever it changes.")
    record Ranked(List<PlayerTotal> players, List<TeamTotal> teams) implements TournamentEvent {
        public record PlayerTotal(String player, int points) {}

        /** @param team its number in the tournament's list, from 1 */
        public record TeamTotal(int team, int points) {}
    }

    @Stored(name = "tournament.table-hidden", about = "The overall table was hidden from all but organisers.")
    record TableHidden(String author) implements TournamentEvent {}

    @Stored(
            name = "tournament.table-revealed",
            about = "A hidden table was revealed from one rank down. Rank 1 ends the hiding.")
    record TableRevealed(int rank, String author) implements TournamentEvent {}
}
