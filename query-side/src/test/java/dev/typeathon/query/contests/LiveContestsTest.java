package dev.typeathon.query.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.TimerTicked;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Over logs that are written by hand. The tests in {@code infra} follow whole contests from their commands. */
class LiveContestsTest {
    private final Hall hall = new Hall("ada", "bo");

    @Test
    void theStandingsAreWhatWasRecordedWhateverTheFigures() {
        hall.play("ada", 40).play("bo", 90);
        assertThat(hall.ask(ContestState::standings)).extracting(Standing::rank).containsOnlyNulls();

        hall.count("ada", 40, 1).count("bo", 90, 2);

        assertThat(hall.ask(ContestState::standings))
                .extracting(Standing::rank, Standing::name)
                .containsExactly(tuple(1, "ada"), tuple(2, "bo"));
        assertThat(hall.ask(state -> state.race(1, true)).lanes())
                .extracting(Lane::name)
                .containsExactly("ada", "bo");
    }

    @Test
    void timeAloneEndsNoRound() {
        assertThat(hall.play("ada", 40).pass(3_600).ask(ContestState::phase)).isEqualTo(Phase.RACING);

        hall.add(Hall.ID, new RoundEnded(1, hall.instant(), EndReason.DEADLINE));
        assertThat(hall.ask(ContestState::phase)).isEqualTo(Phase.REVIEW);
        assertThat(hall.add(Hall.ID, new Decided(List.of())).ask(ContestState::phase))
                .isEqualTo(Phase.FINISHED);
    }

    @Test
    void anErasedPlayerIsHiddenBeforeTheContestHasAnswered() {
        hall.play("ada", 90)
                .play("bo", 40)
                .count("ada", 90, 1)
                .count("bo", 40, 2)
                .ask(ContestState::phase);

        hall.add("e-ada", new PlayerEvent.Erased("ada", List.of())).pass(1);

        assertThat(hall.contests.glance(Hall.ID, ContestState::standings).orElseThrow())
                .extracting(Standing::rank, Standing::name)
                .containsExactly(tuple(1, "bo"));
    }

    @Test
    void aReadWaitsForTheRulingOnAGameThatHasJustEnded() {
        hall.play("ada", 40).reads = 0;
        hall.onRead = () -> {
            if (hall.reads == 3) {
                hall.count("ada", 40, 1);
            }
        };

        assertThat(hall.contests
                        .read(Hall.ID, state -> state.lastAttemptOf("ada").map(LastAttempt::outcome))
                        .orElseThrow())
                .contains(Outcome.COUNTED);
        assertThat(hall.reads).isEqualTo(3);
    }

    @Test
    void aLaneMovesWithEachRightKeyAndIsPutRightAtEachTick() {
        String game = Hall.game("ada");
        hall.begin("ada")
                .add(game, new KeyPressed(0, 300, "t", "t", 0, KeyOutcome.RIGHT))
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
        hall.pass(1).reads = 0;

        for (int screen = 0; screen < 200; screen++) {
            assertThat(hall.contests.glance(Hall.ID, ContestState::names)).contains(List.of("ada", "bo"));
        }
        assertThat(hall.reads).isEqualTo(1);
    }
}
