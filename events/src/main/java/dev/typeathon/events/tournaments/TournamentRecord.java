package dev.typeathon.events.tournaments;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.tournaments.TournamentEvent.ClassEntered;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What a tournament has recorded so far. It adds up events and holds no rule. Both sides read them through it. */
public final class TournamentRecord {
    private final Created terms;
    private final Set<String> players = new LinkedHashSet<>();
    private final Map<String, Integer> teams = new HashMap<>();
    private final Map<Integer, String> classes = new TreeMap<>();
    private final Set<String> removed = new HashSet<>();
    private final Set<String> withdrawn = new HashSet<>();
    private final List<OpenedStage> stages = new ArrayList<>();
    private Ranked ranking = new Ranked(List.of(), List.of());
    private Ranked rankingBefore = ranking;
    private int revealedFrom = 1;

    private static final class OpenedStage {
        private final String contest;
        private final Set<String> admitted;
        private List<Award> awards = List.of();
        private boolean hasResult;

        OpenedStage(StageOpened opened) {
            contest = opened.contest();
            admitted = new HashSet<>(opened.players());
        }
    }

    public TournamentRecord(Created terms) {
        this.terms = terms;
    }

    /** Empty if this is not a tournament's stream. */
    public static Optional<TournamentRecord> of(List<LoggedEvent> stream) {
        if (stream.isEmpty() || !(stream.get(0).event() instanceof Created terms)) {
            return Optional.empty();
        }
        var record = new TournamentRecord(terms);
        stream.forEach(logged -> record.evolve((TournamentEvent) logged.event()));
        return Optional.of(record);
    }

    public void evolve(TournamentEvent event) {
        if (event instanceof Joined joined) {
            players.add(joined.player());
        } else if (event instanceof ClassEntered entered) {
            classes.put(entered.team(), entered.classId());
        } else if (event instanceof TeamChosen choice) {
            teams.put(choice.player(), choice.team());
        } else if (event instanceof PlayerRemoved removal) {
            removed.add(removal.player());
        } else if (event instanceof PlayerWithdrawn withdrawal) {
            withdrawn.add(withdrawal.player());
        } else if (event instanceof PlayerReadmitted back) {
            withdrawn.remove(back.player());
        } else if (event instanceof StageOpened opened) {
            stages.add(new OpenedStage(opened));
            rankingBefore = ranking;
        } else if (event instanceof LatecomerAdmitted late) {
            opened(late.stage()).admitted.add(late.player());
        } else if (event instanceof PointsAwarded points) {
            opened(points.stage()).awards = points.awards();
            opened(points.stage()).hasResult = true;
        } else if (event instanceof StageReopened reopened) {
            opened(reopened.stage()).hasResult = false;
        } else if (event instanceof Ranked ranked) {
            ranking = ranked;
        } else if (event instanceof TableHidden) {
            revealedFrom = Integer.MAX_VALUE;
        } else if (event instanceof TableRevealed revealed) {
            revealedFrom = revealed.rank();
        }
    }

    public Created terms() {
        return terms;
    }

    /** Whether the player ever joined. */
    public boolean has(String player) {
        return players.contains(player);
    }

    public boolean isRemoved(String player) {
        return removed.contains(player);
    }

    public boolean isWithdrawn(String player) {
        return withdrawn.contains(player);
    }

    public boolean competes(String player) {
        return has(player) && !isRemoved(player) && !isWithdrawn(player);
    }

    /** In the order in which they joined. */
    public List<String> competitors() {
        return players.stream().filter(this::competes).toList();
    }

    /** The number of a player's team, from 1. */
    public Optional<Integer> teamOf(String player) {
        return Optional.ofNullable(teams.get(player));
    }

    /** The ids of the classes that are teams, in the order of their teams' numbers. */
    public Map<Integer, String> classTeams() {
        return Collections.unmodifiableMap(classes);
    }

    public String teamName(int team) {
        return terms.teams().get(team - 1);
    }

    public Stage stage(int number) {
        return terms.stages().get(number - 1);
    }

    /** The number of the latest stage that was opened, or 0. */
    public int current() {
        return stages.size();
    }

    public List<Integer> openedStages() {
        return IntStream.rangeClosed(1, current()).boxed().toList();
    }

    /** The code of an opened stage's contest. */
    public String contestOf(int stage) {
        return opened(stage).contest;
    }

    /** The id of an opened stage's contest. */
    public String streamOf(int stage) {
        return ContestIds.ofCode(contestOf(stage));
    }

    public boolean admitted(int stage, String player) {
        return isOpened(stage) && opened(stage).admitted.contains(player);
    }

    public boolean hasResult(int stage) {
        return isOpened(stage) && opened(stage).hasResult;
    }

    /** An opened stage's latest awards, the winner first. They stand while it is reopened. */
    public List<Award> awardsOf(int stage) {
        return opened(stage).awards;
    }

    /** What {@link StageOutcome#places} was when the tournament last took it in. */
    public Optional<List<String>> placesIn(int stage) {
        return hasResult(stage)
                ? Optional.of(awardsOf(stage).stream().map(Award::player).toList())
                : Optional.empty();
    }

    /** Whether the last stage has its result. */
    public boolean finished() {
        return hasResult(terms.stages().size());
    }

    public Ranked ranking() {
        return ranking;
    }

    /** The table as it was when the latest stage opened. */
    public Ranked rankingBefore() {
        return rankingBefore;
    }

    public boolean hidden() {
        return revealedFrom > 1;
    }

    /** The best rank of the table that everyone may see. */
    public int revealedFrom() {
        return revealedFrom;
    }

    private boolean isOpened(int stage) {
        return stage >= 1 && stage <= current();
    }

    private OpenedStage opened(int stage) {
        return stages.get(stage - 1);
    }
}
