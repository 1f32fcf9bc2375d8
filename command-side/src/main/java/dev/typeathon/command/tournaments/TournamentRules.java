package dev.typeathon.command.tournaments;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.SetUp;
import dev.typeathon.command.contests.StageCommand.EnterStage;
import dev.typeathon.command.contests.StageCommand.LeaveStage;
import dev.typeathon.command.contests.StageCommand.SetUpStage;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentEvent.Joined;
import dev.typeathon.events.tournaments.TournamentEvent.LatecomerAdmitted;
import dev.typeathon.events.tournaments.TournamentEvent.PlayerReadmitted;
import dev.typeathon.events.tournaments.TournamentEvent.PlayerRemoved;
import dev.typeathon.events.tournaments.TournamentEvent.PlayerWithdrawn;
import dev.typeathon.events.tournaments.TournamentEvent.PointsAwarded;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked;
import dev.typeathon.events.tournaments.TournamentEvent.StageOpened;
import dev.typeathon.events.tournaments.TournamentEvent.StageReopened;
import dev.typeathon.events.tournaments.TournamentEvent.TableHidden;
import dev.typeathon.events.tournaments.TournamentEvent.TableRevealed;
import dev.typeathon.events.tournaments.TournamentEvent.TeamChosen;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What may happen in one tournament. Each step sees the events of the steps before, and doing one again records nothing. */
final class TournamentRules {
    private final TournamentRecord record;
    private final Consumer<TournamentEvent> store;

    /** @param store stores an event, and evolves the record by it */
    TournamentRules(TournamentRecord record, Consumer<TournamentEvent> store) {
        this.record = record;
        this.store = store;
    }

    static Refusal noNicknames() {
        return Refusal.forbidden("This tournament cannot be joined with a nickname.");
    }

    /** Returns what the open stage must do with it. */
    List<Command<?>> join(String player, @Nullable String teamName, Set<String> classes, boolean byNickname) {
        if (byNickname && !record.terms().nicknames()) {
            throw noNicknames();
        }
        if (record.isRemoved(player)) {
            throw Refusal.forbidden("An organiser has removed you from this tournament.");
        }
        Optional<Integer> newTeam = Teams.chosenBy(player, teamName, classes, record)
                .filter(team -> !record.teamOf(player).equals(Optional.of(team)));
        if (!record.has(player)) {
            mustHaveRoom();
            store.accept(new Joined(player));
        } else if (newTeam.isPresent() && !stagesOf(player).isEmpty()) {
            throw Refusal.conflict("You have been in a stage already, so you can no longer choose a team.");
        }
        newTeam.ifPresent(team -> store.accept(new TeamChosen(player, team)));
        return admitLate(player);
    }

    /** They leave every stage too, so that those below them move up. */
    List<Command<?>> remove(String player, String author) {
        if (!record.has(player)) {
            throw Refusal.unknown("This player is not in the tournament.");
        }
        if (record.isRemoved(player)) {
            return List.of();
        }
        store.accept(new PlayerRemoved(player, author));
        rank();
        return stagesOf(player).stream()
                .<Command<?>>map(stage -> new LeaveStage(record.streamOf(stage), player, author))
                .toList();
    }

    /** The stages whose results are needed to open this one. None if it is open already. */
    List<Integer> prerequisites(int stage) {
        int stages = record.terms().stages().size();
        if (stage < 1 || stage > stages) {
            throw new Refusal("There is no stage %d: the stages are numbered from 1 to %d.".formatted(stage, stages));
        }
        if (stage > record.current() + 1) {
            throw Refusal.conflict("The next stage is stage %d.".formatted(record.current() + 1));
        }
        return stage == 1 || stage <= record.current()
                ? List.of()
                : Stream.concat(Stream.of(stage - 1), record.stage(stage).qualifiers().stream())
                        .distinct()
                        .toList();
    }

    /**
     * Returns what makes the stage a contest.
     *
     * @param contest the code for it
     * @param pack in place of the one that it was laid out with
     */
    List<Command<?>> open(int stage, String contest, @Nullable String pack, String author) {
        for (int earlier : prerequisites(stage)) {
            if (!record.hasResult(earlier)) {
                throw Refusal.conflict(
                        "Stage %d (%s) has no result yet. Finish or close it, and review any flagged games."
                                .formatted(earlier, record.stage(earlier).name()));
            }
        }
        if (stage <= record.current()) {
            return List.of();
        }
        List<String> players = Admission.atOpening(record, stage);
        var setUp = new SetUpStage(
                new SetUp(contest, new StagePlan(stage, record.stage(stage), pack), author),
                new Staged(record.terms().code(), stage),
                players);
        store.accept(new StageOpened(stage, contest, players, author));
        if (record.terms().hideTable() && stage == record.terms().stages().size()) {
            hide(true, author);
        }
        boolean nobodyCanCome =
                players.isEmpty() && !record.stage(stage).qualifiers().isEmpty();
        return nobodyCanCome ? List.of(setUp, new Close(setUp.stream(), author)) : List.of(setUp);
    }

    /** @param places the stage's result as it is now, the winner first; empty if it has none */
    void takeResult(int stage, Optional<List<String>> places) {
        if (!places.equals(record.placesIn(stage))) {
            store.accept(
                    places.isPresent()
                            ? new PointsAwarded(stage, Points.award(places.get()))
                            : new StageReopened(stage));
            rank();
        }
    }

    /** Returns what the open stage must do with it. */
    List<Command<?>> takeAccount(String player, boolean suspendedOrErased) {
        if (!record.has(player) || suspendedOrErased == record.isWithdrawn(player)) {
            return List.of();
        }
        store.accept(suspendedOrErased ? new PlayerWithdrawn(player) : new PlayerReadmitted(player));
        rank();
        return admitLate(player);
    }

    void hide(boolean hidden, String author) {
        if (hidden != record.hidden()) {
            store.accept(hidden ? new TableHidden(author) : new TableRevealed(1, author));
        }
    }

    void reveal(int rank, String author) {
        if (rank < 1 || rank > TournamentPlan.MOST_PLAYERS) {
            throw new Refusal("A rank is from 1 to 1,000.");
        }
        if (!record.finished()) {
            throw Refusal.conflict("The table is revealed once the last stage has its result.");
        }
        if (rank < record.revealedFrom()) {
            store.accept(new TableRevealed(rank, author));
        }
    }

    private void mustHaveRoom() {
        if (record.finished()) {
            throw Refusal.conflict("This tournament is over.");
        }
        if (record.competitors().size() >= TournamentPlan.MOST_PLAYERS) {
            throw Refusal.conflict("This tournament is full: it takes 1,000 players.");
        }
    }

    private List<Command<?>> admitLate(String player) {
        int stage = record.current();
        if (stage == 0
                || record.hasResult(stage)
                || record.admitted(stage, player)
                || !record.competes(player)
                || !Admission.withoutQualifying(record, stage, player)) {
            return List.of();
        }
        store.accept(new LatecomerAdmitted(stage, player));
        return List.of(new EnterStage(record.streamOf(stage), player));
    }

    private List<Integer> stagesOf(String player) {
        return record.openedStages().stream()
                .filter(stage -> record.admitted(stage, player))
                .toList();
    }

    private void rank() {
        Ranked ranking = Points.rank(record);
        if (!ranking.equals(record.ranking())) {
            store.accept(ranking);
        }
    }
}
