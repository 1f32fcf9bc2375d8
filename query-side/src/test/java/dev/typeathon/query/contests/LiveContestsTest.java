package dev.typeathon.query.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.typeathon.events.contests.ContestEvent.AttemptGranted;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveContestsTest {
    private static final Window TEN_MINUTES = new Window(Hall.START, Hall.START.plusSeconds(600));

    @Test
    void theBestAttemptCountsAndTiesGoToAccuracyThenToWhoFinishedFirst() {
        var hall = new Hall(2, TEN_MINUTES, "ada", "bo", "cy", "di", "idle");
        hall.play("cy", 1, 60, 95).pass(1).play("bo", 1, 60, 95).play("di", 1, 60, 96);
        hall.play("ada", 1, 61, 80).play("ada", 2, 20, 100).play("idle", 1, 0, 100);

        assertThat(hall.ask(ContestState::standings))
                .extracting(Standing::rank, Standing::name)
                .containsExactly(tuple(1, "ada"), tuple(2, "di"), tuple(3, "cy"), tuple(4, "bo"), tuple(null, "idle"));
    }

    @Test
    void inARaceASlowConnectionLosesNoTie() {
        var hall = new Hall(1, null, "ada", "bo").startRound(1).begin("ada", 1).begin("bo", 1);
        hall.pass(20).finish("ada", 1, 60, 95, 12_001).pass(9).finish("bo", 1, 60, 95, 12_000);

        assertThat(hall.ranking()).containsExactly("bo", "ada");
    }

    @Test
    void aRaceGoesRoundByRoundAndDoesNotWaitForEver() {
        var hall = new Hall(2, null, "ada", "bo", "absent");
        assertThat(hall.ask(ContestState::phase)).isEqualTo(Phase.LOBBY);
        assertThat(hall.startRound(1).begin("ada", 1).ask(ContestState::phase)).isEqualTo(Phase.COUNTDOWN);
        assertThat(hall.begin("bo", 1).pass(35).finish("ada", 1, 50, 99, 30_000).ask(ContestState::phase))
                .isEqualTo(Phase.RACING);
        assertThat(hall.finish("bo", 1, 40, 99, 30_000).ask(ContestState::phase))
                .isEqualTo(Phase.LOBBY);
        assertThat(hall.turnOf("absent")).contains(new Turn(null, null, 1));

        hall.startRound(2).begin("bo", 2).pass(49);
        assertThat(hall.turnOf("absent")).contains(new Turn(null, 2, 1));
        assertThat(hall.turnOf("bo")).contains(new Turn(Hall.game("bo", 2), null, 0));
        assertThat(hall.pass(1).ask(ContestState::phase)).isEqualTo(Phase.FINISHED);
    }

    @Test
    void keysThatARestartHeldUpStillCountInARace() {
        var hall = new Hall(1, null, "ada").startRound(1).begin("ada", 1).pass(300);

        assertThat(hall.finish("ada", 1, 50, 99, 30_000).ranking()).containsExactly("ada");
    }

    @Test
    void aGrantOpensAFinishedRaceAgainForThatPlayerAlone() {
        var hall = new Hall(1, null, "ada", "bo").startRound(1).pass(35).play("bo", 1, 40, 99);

        assertThat(hall.add(Hall.ID, new AttemptGranted("ada", 2, "operator")).ask(ContestState::phase))
                .isEqualTo(Phase.LOBBY);
        assertThat(hall.startRound(2).turnOf("bo")).contains(new Turn(null, null, 0));
        assertThat(hall.pass(35).play("ada", 2, 50, 99).ranking()).containsExactly("ada", "bo");
    }

    @Test
    void anAttemptMayOutlastItsWindowByTwoMinutes() {
        var hall = new Hall(1, TEN_MINUTES, "ada", "bo").begin("ada", 1).begin("bo", 1);

        assertThat(hall.pass(719).finish("ada", 1, 50, 99, 30_000).ask(ContestState::phase))
                .isEqualTo(Phase.FINISHING);
        assertThat(hall.pass(2).ask(ContestState::phase)).isEqualTo(Phase.FINISHED);
        assertThat(hall.finish("bo", 1, 90, 99, 30_000).ranking()).containsExactly("ada");
    }

    @Test
    void thePodiumWaitsForAReviewAndTheStandingsFollowEachDecision() {
        String game = Hall.game("ada", 1);
        String review = ReviewEvent.streamOf(game);
        var hall = new Hall(1, TEN_MINUTES, "ada", "bo").play("bo", 1, 40, 99).begin("ada", 1);
        hall.add(game, new ReviewEvent.Flagged(game, "ada", List.of())).finish("ada", 1, 150, 100, 30_000);

        assertThat(hall.add(Hall.ID, new Closed("operator")).ask(ContestState::phase))
                .isEqualTo(Phase.REVIEW);
        assertThat(hall.ranking()).containsExactly("bo");
        assertThat(hall.add(review, new ReviewEvent.Voided(game, "ada", "operator", ""))
                        .ask(ContestState::phase))
                .isEqualTo(Phase.FINISHED);
        assertThat(hall.ask(state -> state.race(1, true)).lanes())
                .extracting(Lane::name)
                .containsExactly("bo");
        assertThat(hall.add(review, new ReviewEvent.Restored(game, "ada", "operator", ""))
                        .ranking())
                .containsExactly("ada", "bo");
    }

    @Test
    void standingsFollowRenamesSuspensionsAndErasure() {
        var hall = new Hall(1, TEN_MINUTES, "ada", "bo", "cy")
                .play("ada", 1, 70, 99)
                .play("bo", 1, 60, 99)
                .play("cy", 1, 50, 99);
        assertThat(hall.ranking()).containsExactly("ada", "bo", "cy");

        hall.add("ada", new PlayerEvent.Erased("ada", List.of())).add("bo", new PlayerEvent.Suspended("bo"));
        assertThat(hall.add("cy", new PlayerEvent.Renamed("cy", "cyd")).ranking())
                .containsExactly("cyd");
        assertThat(hall.add("bo", new PlayerEvent.Reinstated("bo")).ask(ContestState::names))
                .containsExactly("bo", "cyd");
    }

    @Test
    void aLaneMovesWithEachRightKeyAndIsPutRightAtEachTick() {
        String game = Hall.game("ada", 1);
        var hall = new Hall(1, null, "ada").startRound(1).begin("ada", 1);
        hall.add(game, new KeyPressed(0, 300, "t", "t", 0, KeyOutcome.RIGHT))
                .add(game, new KeyPressed(1, 600, "x", "h", 0, KeyOutcome.WRONG));

        assertThat(hall.ask(state -> state.race(1, false)).lanes())
                .containsExactly(new Lane("ada", 1, 0, 2, 600, Outcome.RUNNING, null));
        assertThat(hall.add(game, new TimerTicked(1, 0, 50, 0, 1, 2))
                        .ask(state -> state.race(1, true))
                        .lanes())
                .containsExactly(new Lane("ada", 0, 0, 2, 1_000, Outcome.RUNNING, List.of(0)));
    }

    @Test
    void manyScreensShareOneReadOfTheLog() {
        var hall = new Hall(1, null, "ada").pass(1);
        hall.reads = 0;

        for (int screen = 0; screen < 200; screen++) {
            assertThat(hall.contests.glance(Hall.ID, ContestState::names)).contains(List.of("ada"));
        }
        assertThat(hall.reads).isEqualTo(1);
    }
}
