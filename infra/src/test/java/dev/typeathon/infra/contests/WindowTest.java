package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Actor;
import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.typing.TypingReceipt;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.Window;
import dev.typeathon.query.contests.Outcome;
import dev.typeathon.query.contests.Phase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A contest with a window of time, from its commands to its screens. */
class WindowTest {
    private static final Window TWO_MINUTES = new Window(Venue.START, Venue.START.plusSeconds(120));

    private final Venue venue = new Venue(Venue.SENTENCE, 2, TWO_MINUTES, "ada", "bob", "cyd");

    @AfterEach
    void close() {
        venue.close();
    }

    @Test
    void theBestAttemptCountsAndATieGoesToWhoFinishedFirst() {
        venue.play("cyd", 60).play("bob", 60).play("ada", 70).play("ada", 40).react();

        assertThat(venue.ranking()).containsExactly("ada", "cyd", "bob");
        assertThat(venue.lanes(2)).containsExactly("ada");
        assertThat(venue.pass(79).phase()).isEqualTo(Phase.OPEN);
        assertThat(venue.pass(1).phase()).isEqualTo(Phase.FINISHED);
    }

    @Test
    void anAttemptMayOutlastItsWindowByTwoMinutes() {
        venue.begin("ada").begin("bob").pass(239).type("ada", 50, 10_000);

        assertThat(venue.react().phase()).isEqualTo(Phase.FINISHING);
        assertThat(venue.pass(1).phase()).isEqualTo(Phase.FINISHED);
        venue.type("bob", 90, 10_000);
        assertThat(venue.react().ranking()).containsExactly("ada");
        assertThat(venue.outcomeOf("bob")).isEqualTo(Outcome.LATE);
    }

    @Test
    void closingCutsAGameOffAtThatMomentOfItsOwnClock() {
        venue.begin("ada").pass(50).type("ada", 30, 1_000);
        venue.pass(2).organiser.close(venue.id, "operator");

        TypingReceipt told = venue.pass(9).type("ada", 30, 12_000);

        assertThat(told.reason()).isEqualTo("contest-closed");
        assertThat(told.next()).isBetween(7, 9);
        assertThat(Audit.faultIn(venue.store.log().stream(venue.gameOf("ada")))).isEmpty();
    }

    @Test
    void thePodiumWaitsForAReviewAndTheStandingsFollowEachDecision() {
        venue.play("bob", 40).begin("ada").pass(10).type("ada", 10, 12_000);
        venue.pass(30).type("ada", 10, 40_000);
        venue.play("cyd", 90).organiser.close(venue.id, "operator");

        assertThat(venue.phase()).isEqualTo(Phase.REVIEW);
        assertThat(venue.recorded(Decided.class)).isEmpty();
        assertThat(venue.outcomeOf("ada")).as("her keys came late").isEqualTo(Outcome.PENDING);
        assertThat(venue.ranking()).containsExactly("cyd", "bob");
        venue.review("ada", Verdict.VOID).react();
        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.lanes(1)).containsExactly("cyd", "bob");
        assertThat(venue.review("ada", Verdict.RESTORE).react().ranking()).containsExactly("cyd", "bob", "ada");
    }

    @Test
    void finalStandingsFollowErasureSuspensionsAndRenamesWithoutARestart() {
        venue.play("ada", 70).play("bob", 60).play("cyd", 50).organiser.close(venue.id, "operator");
        assertThat(venue.ranking()).containsExactly("ada", "bob", "cyd");

        venue.send(new Erase(Actor.of(Venue.idOf("ada"))))
                .send(new PlayerCommand.SetSuspended(Venue.idOf("bob"), true))
                .send(new PlayerCommand.Rename(Venue.idOf("cyd"), new PlayerName("cydney")));

        assertThat(venue.react().ranking()).containsExactly("cydney");
        venue.send(new PlayerCommand.SetSuspended(Venue.idOf("bob"), false)).react();
        assertThat(venue.ranking()).containsExactly("bob", "cydney").isEqualTo(venue.lanes(1));
    }

    @Test
    void aNicknameThatIsRefusedLeavesNoAccount() {
        assertThat(venue.entry.joinAs(venue.id, "dora").name()).isEqualTo("dora");
        venue.organiser.close(venue.id, "operator");

        assertThatThrownBy(() -> venue.entry.joinAs(venue.id, "emil")).hasMessageContaining("closed");
        assertThat(venue.store.accounts().named("emil")).isEmpty();
    }
}
