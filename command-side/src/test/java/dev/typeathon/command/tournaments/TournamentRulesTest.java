package dev.typeathon.command.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Command;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.StageCommand.EnterStage;
import dev.typeathon.command.contests.StageCommand.LeaveStage;
import dev.typeathon.command.contests.StageCommand.SetUpStage;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.PlayerTotal;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.TeamTotal;
import dev.typeathon.events.tournaments.TournamentEvent.TableRevealed;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TournamentRulesTest {
    private static final String OPERATOR = "operator";
    private static final Admit EVERYONE = null;

    private final List<TournamentEvent> stored = new ArrayList<>();
    private TournamentRecord record;
    private TournamentRules rules;

    @Test
    void placesEarnThePointsOfTheTable() {
        assertThat(IntStream.rangeClosed(1, 32).map(Points::of))
                .containsExactly(
                        100, 80, 60, 50, 45, 40, 36, 32, 29, 26, 24, 22, 20, 18, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6,
                        5, 4, 3, 2, 1, 1, 1);
        assertThat(Points.of(1_000)).isEqualTo(1);
    }

    @Test
    void aTieGoesToTheBetterBestPlace() {
        layOut(EVERYONE, EVERYONE).join("a", "b", "c");
        play("a", "b", "c").play("c", "b", "a");

        assertThat(record.ranking().players()).extracting(PlayerTotal::points).containsOnly(160);
        assertThat(ranking()).endsWith("b");
    }

    @Test
    void thenToTheNextBestPlace() {
        layOut(EVERYONE, EVERYONE, EVERYONE).join("a", "b", "c", "d", "e", "f");
        play("b", "d", "a").play("c", "b", "a").play("a", "c", "d", "e", "f", "b");

        assertThat(record.ranking().players()).startsWith(new PlayerTotal("b", 220), new PlayerTotal("a", 220));
    }

    @Test
    void theSamePlacesGoToWhoDidBetterLater() {
        layOut(EVERYONE, EVERYONE).join("a", "b");
        play("a", "b").play("b", "a");

        assertThat(ranking()).containsExactly("b", "a");
    }

    @Test
    void aTeamHasTheSumOfItsBestFive() {
        layOut(EVERYONE)
                .joinTeam("Owls", "a", "b", "c", "d", "e", "f")
                .joinTeam("larks", "g")
                .join("h");
        play("g", "a", "b", "h", "c", "d", "e", "f");

        assertThat(record.ranking().teams())
                .containsExactly(new TeamTotal(2, 80 + 60 + 45 + 40 + 36), new TeamTotal(1, 100));
    }

    @Test
    void teamsThatTieGoByTheirBestPlayers() {
        layOut(EVERYONE).joinTeam("Larks", "c", "f").joinTeam("Owls", "a").join("b", "d", "e");
        play("a", "b", "c", "d", "e", "f");

        assertThat(record.ranking().teams()).containsExactly(new TeamTotal(2, 100), new TeamTotal(1, 100));
    }

    @Test
    void aFinalAdmitsTheBestOfEachHeatOnce() {
        layOut(EVERYONE, EVERYONE, Admit.best(2, List.of(1, 2))).join("a", "b", "c", "d", "e");
        play("a", "b", "c", "d").play("d", "a", "e", "c");

        assertThat(((SetUpStage) open(3).get(0)).players()).containsExactly("a", "b", "d");
        assertThat(rules.join("late", null, Set.of(), false)).isEmpty();
    }

    @Test
    void aStageOpensOnceAndOnlyAfterTheResultOfTheOneBefore() {
        layOut(EVERYONE, EVERYONE, EVERYONE).join("a");
        assertThatThrownBy(() -> open(2)).hasMessage("The next stage is stage 1.");
        assertThatThrownBy(() -> open(4)).hasMessageContaining("no stage 4");

        assertThat(open(1)).hasSize(1);
        assertThat(open(1)).isEmpty();
        assertThatThrownBy(() -> open(2)).hasMessageContainingAll("Stage 1 (Heat) has no result yet", "review");

        rules.takeResult(1, Optional.of(List.of()));
        assertThat(open(2)).hasSize(1);
    }

    @Test
    void aReopenedStageKeepsItsPointsAndHoldsUpAStageThatAdmitsFromIt() {
        layOut(EVERYONE, EVERYONE, Admit.best(1, List.of(1))).join("a");
        play("a").play("a");
        rules.takeResult(1, Optional.empty());

        assertThat(record.ranking().players()).containsExactly(new PlayerTotal("a", 200));
        assertThatThrownBy(() -> open(3)).hasMessageContaining("Stage 1");
    }

    @Test
    void aStageForWhichNobodyQualifiedIsClosedAtOnce() {
        layOut(EVERYONE, Admit.best(3, List.of(1))).join("a").play();

        assertThat(open(2)).last().isInstanceOf(Close.class);
    }

    @Test
    void aResultGivesItsPointsOnceAndARevisionReplacesThem() {
        layOut(EVERYONE).join("a", "b").play("a", "b");
        int before = stored.size();
        rules.takeResult(1, Optional.of(List.of("a", "b")));
        assertThat(stored).hasSize(before);

        rules.takeResult(1, Optional.of(List.of("b")));
        assertThat(record.ranking().players()).containsExactly(new PlayerTotal("b", 100));
    }

    @Test
    void aLatecomerEntersAnOpenStageThatAdmitsThem() {
        layOut(Admit.ofTeams(List.of("Owls")), EVERYONE).open(1);

        assertThat(rules.join("owl", "Owls", Set.of(), false))
                .containsExactly(new EnterStage(record.streamOf(1), "owl"));
        assertThat(rules.join("owl", "Owls", Set.of(), false)).isEmpty();
        assertThat(rules.join("lark", "Larks", Set.of(), false)).isEmpty();

        rules.takeResult(1, Optional.of(List.of("owl")));
        assertThat(rules.join("later", "Owls", Set.of(), false)).isEmpty();
    }

    @Test
    void aTeamCanBeChangedUntilItsPlayerHasBeenInAStage() {
        layOut(EVERYONE).joinTeam("Owls", "a").joinTeam("Larks", "a").join("a").open(1);

        assertThat(record.teamOf("a")).contains(1);
        assertThatThrownBy(() -> joinTeam("Owls", "a")).hasMessageContaining("no longer choose a team");
    }

    @Test
    void aRefusedJoinRecordsNothing() {
        layOut(EVERYONE);
        assertThatThrownBy(() -> joinTeam("Crows", "a"))
                .hasMessage("There is no team \"Crows\". The teams are: Larks, Owls.");
        assertThatThrownBy(() -> rules.join("a", null, Set.of(), true)).hasMessageContaining("nickname");
        assertThat(stored).isEmpty();

        join(IntStream.range(0, 1_000).mapToObj(Integer::toString).toArray(String[]::new));
        assertThatThrownBy(() -> join("a")).hasMessageContaining("full");
        play("1");
        assertThatThrownBy(() -> join("a")).hasMessageContaining("over");
    }

    @Test
    void aRemovedPlayerLeavesEveryStageAndCannotComeBack() {
        layOut(EVERYONE, EVERYONE).join("a", "b").play("a", "b").open(2);

        assertThat(rules.remove("a", OPERATOR))
                .containsExactly(
                        new LeaveStage(record.streamOf(1), "a", OPERATOR),
                        new LeaveStage(record.streamOf(2), "a", OPERATOR));
        assertThat(ranking()).containsExactly("b");
        assertThatThrownBy(() -> join("a")).hasMessageContaining("removed");
    }

    @Test
    void aReinstatedPlayerEntersTheStageThatOpenedWithoutThem() {
        layOut(EVERYONE).join("a", "b");
        rules.takeAccount("a", true);

        assertThat(((SetUpStage) open(1).get(0)).players()).containsExactly("b");
        assertThat(rules.takeAccount("a", false)).containsExactly(new EnterStage(record.streamOf(1), "a"));
    }

    @Test
    void theTableIsHiddenForTheLastStageAndRevealedOnlyUpwards() {
        layOut(EVERYONE, EVERYONE).join("a").play("a");
        assertThat(record.hidden()).isFalse();
        open(2);
        assertThat(record.hidden()).isTrue();
        assertThatThrownBy(() -> rules.reveal(3, OPERATOR)).hasMessageContaining("last stage");

        rules.takeResult(2, Optional.of(List.of("a")));
        IntStream.of(3, 3, 5, 2).forEach(rank -> rules.reveal(rank, OPERATOR));
        assertThat(stored).filteredOn(TableRevealed.class::isInstance).hasSize(2);
        assertThat(record.hidden()).isTrue();
        rules.reveal(1, OPERATOR);
        assertThat(record.hidden()).isFalse();
    }

    private TournamentRulesTest layOut(Admit... admits) {
        List<Stage> stages = Stream.of(admits)
                .map(admit -> new Stage("Heat", Format.bomb(null), admit))
                .toList();
        record = new TournamentRecord(
                new Created("ZCDFHJ", "Cup", List.of("Larks", "Owls"), false, true, stages, OPERATOR));
        rules = new TournamentRules(record, event -> {
            stored.add(event);
            record.evolve(event);
        });
        return this;
    }

    private TournamentRulesTest join(String... players) {
        return joinTeam(null, players);
    }

    private TournamentRulesTest joinTeam(String team, String... players) {
        Stream.of(players).forEach(player -> rules.join(player, team, Set.of(), false));
        return this;
    }

    private List<Command<?>> open(int stage) {
        return rules.open(stage, "STAGE" + stage, null, OPERATOR);
    }

    private TournamentRulesTest play(String... winnerFirst) {
        open(record.current() + 1);
        rules.takeResult(record.current(), Optional.of(List.of(winnerFirst)));
        return this;
    }

    private List<String> ranking() {
        return record.ranking().players().stream().map(PlayerTotal::player).toList();
    }
}
