package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.GameCutOff;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.query.contests.Phase;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CancelledContestTest {
    private final Venue venue = new Venue(Venue.SENTENCE, 2, null, "ada", "bo");

    @AfterEach
    void close() {
        venue.close();
    }

    @Test
    void cancellingEndsTheRoundCutsItsGamesOffAndLeavesNoResult() {
        venue.race("ada", "bo").pass(6).type("ada", 80, 6_000);
        assertThat(venue.react().ranking()).containsExactly("ada");

        venue.organiser.cancel(venue.id, "operator");
        venue.organiser.cancel(venue.id, "operator");
        venue.pass(20).replayReactions();

        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.ranking()).isEmpty();
        assertThat(venue.recorded(Decided.class)).containsExactly(new Decided(List.of()));
        assertThat(venue.lastEventOf("bo")).isInstanceOf(GameCutOff.class);
        assertThatThrownBy(() -> venue.race()).hasMessage("This contest was cancelled.");
    }

    @Test
    void aResultCanBeCancelledUntilTheContestIsClosed() {
        decide();

        venue.organiser.cancel(venue.id, "operator");

        assertThat(venue.recorded(Decided.class))
                .extracting(decided -> decided.places().size())
                .containsExactly(1, 0);
    }

    @Test
    void theResultOfAClosedContestStands() {
        decide();
        venue.organiser.close(venue.id, "operator");

        assertThatThrownBy(() -> venue.organiser.cancel(venue.id, "operator"))
                .hasMessageContaining("its result stands");
    }

    private void decide() {
        venue.race("ada").pass(6).type("ada", 80, 6_000);
        venue.react().race().stop();
    }
}
