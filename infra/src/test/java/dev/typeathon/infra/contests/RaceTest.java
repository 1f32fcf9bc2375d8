package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.contests.ContestCommand.StopRound;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.TypingReceipt;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingEvent.CutOff;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Lane;
import dev.typeathon.query.contests.LastAttempt;
import dev.typeathon.query.contests.LateResult;
import dev.typeathon.query.contests.Outcome;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Turn;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A live race, from its commands to its screens. */
class RaceTest {
    private Venue venue;

    @AfterEach
    void close() {
        venue.close();
    }

    @Test
    void aRacerWhoComesBackAfterTheFinalStandingsIsLateUntilAnOrganiserLetsHerCount() {
        bothRaceAndAdaDropsOut();
        assertThat(venue.pass(14).ask(ContestState::missing)).containsExactly("ada");
        assertThat(venue.phase()).isEqualTo(Phase.RACING);
        assertThat(venue.pass(1).phase()).isEqualTo(Phase.FINISHED);

        assertThat(venue.pass(60).type("ada", 90, 15_000).status()).isEqualTo(GameStatus.FINISHED);

        assertThat(venue.react().ranking()).containsExactly("bob");
        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.ask(ContestState::lateResults))
                .extracting(LateResult::name, LateResult::secondsLate)
                .containsExactly(tuple("ada", 60L));
        assertThat(venue.decideLate("ada", false).ask(ContestState::lateResults))
                .isEmpty();
        assertThat(venue.ranking()).containsExactly("bob");
        LastAttempt told =
                venue.ask(state -> state.lastAttemptOf(Venue.idOf("ada"))).orElseThrow();
        assertThat(told).isEqualTo(new LastAttempt(Outcome.LATE, true, "The wifi failed."));
        assertThat(venue.decideLate("ada", true).decideLate("ada", true).ranking())
                .containsExactly("ada", "bob");
        assertThat(venue.lanes(1)).containsExactly("ada", "bob");
        assertThat(venue.recorded(Decided.class))
                .extracting(decided -> decided.places().size())
                .containsExactly(1, 2);
        assertThatThrownBy(() -> venue.decideLate("bob", true)).hasMessageContaining("no late result");
    }

    @Test
    void anOutageExtendsTheWait() {
        bothRaceAndAdaDropsOut().crash(120).pass(14);
        assertThat(venue.phase()).isEqualTo(Phase.RACING);

        venue.type("ada", 90, 15_000);

        assertThat(venue.react().ranking()).containsExactly("ada", "bob");
        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
    }

    @Test
    void aGameMadeUpTwoMinutesAfterAnOutageIsLateAndFlagged() {
        venue = new Venue(Venue.TIMED, 1, null, "ada", "bob").race("ada", "bob").pass(15);
        venue.type("bob", 60, 15_000);

        venue.crash(30).pass(120).type("ada", 140, 15_000);

        assertThat(venue.react().ranking()).containsExactly("bob");
        assertThat(venue.outcomeOf("ada")).isEqualTo(Outcome.LATE);
        assertThat(ReviewStatus.CLEAR.after(venue.store.log().stream(venue.gameOf("ada"))))
                .isEqualTo(ReviewStatus.PENDING);
    }

    @Test
    void aStopIsFinalEvenIfTheNodeDiesBeforeAnyGameHearsOfIt() {
        venue = new Venue(Venue.TIMED, 1, null, "ada", "bob", "cyd")
                .race("ada", "bob", "cyd")
                .pass(5);

        venue.send(new StopRound(venue.id, 1, "operator")).crash(10).type("ada", 90, 15_000);
        venue.react().stop();

        assertThat(venue.recorded(RoundStopped.class)).hasSize(1);
        assertThat(venue.outcomeOf("ada")).isEqualTo(Outcome.ABANDONED);
        TypingReceipt told = venue.type("bob", 60, 15_000);
        assertThat(told.reason()).isEqualTo("round-stopped");
        assertThat(told.next()).as("the keys of the first five seconds").isBetween(24, 27);
        assertThat(venue.pass(14).lastEventOf("cyd")).isInstanceOf(CutOff.class);
        assertThat(((TypingEvent.Abandoned) venue.pass(1).lastEventOf("cyd")).reason())
                .isEqualTo("round-stopped");
        assertThat(venue.ranking()).isEmpty();
    }

    @Test
    void aLeaderWhoWasOfflineWhenTheRoundWasEndedKeepsHerGame() {
        bothRaceAndAdaDropsOut().pass(1).stop().pass(300);

        assertThat(venue.type("ada", 90, 15_000).status()).isEqualTo(GameStatus.FINISHED);

        assertThat(venue.react().outcomeOf("ada")).isEqualTo(Outcome.LATE);
        assertThat(venue.decideLate("ada", true).ranking()).containsExactly("ada", "bob");
        assertThat(Audit.faultIn(venue.store.log().stream(venue.gameOf("ada")))).isEmpty();
    }

    @Test
    void lettingALateResultCountAnswersNoOtherFlag() {
        venue = new Venue(Venue.TIMED, 1, null, "ada").race("ada").pass(40);
        venue.type("ada", 380, 15_000);

        assertThat(venue.decideLate("ada", true).outcomeOf("ada")).isEqualTo(Outcome.PENDING);
        assertThat(venue.review("ada", Verdict.ACCEPT).react().ranking()).containsExactly("ada");
    }

    @Test
    void aWinnerWithATypoLeadsTheLanesAndTheReplay() {
        venue = new Venue(Venue.SENTENCE, 1, null, "ada", "bob", "cyd")
                .race("ada", "bob", "cyd")
                .pass(3);
        venue.type("ada", 120, 3_000, text -> text.replace("cat", "cut"));
        venue.type("bob", 60, 3_000);
        venue.type("cyd", 50, 3_000);
        assertThat(venue.react().lanes(1)).containsExactly("ada", "bob", "cyd");

        venue.pass(3).type("bob", 60, 6_000);
        venue.type("cyd", 50, 6_000);

        assertThat(venue.react().lanes(1)).containsExactly("ada", "bob", "cyd").isEqualTo(venue.ranking());
        assertThat(venue.ask(state -> state.race(1, true)).lanes())
                .extracting(Lane::characters)
                .containsOnly(22);
    }

    @Test
    void aSlowConnectionLosesNoTie() {
        venue = new Venue(new TextRequest("custom", null, null, null, null, null, "ab"), 1, null, "ada", "bob");
        // A game shorter than a second counts as one second, so both have the same WPM.
        venue.race("ada", "bob").pass(1).type("ada", 60, 1_000);
        venue.pass(9).type("bob", 70, 1_000);

        assertThat(venue.react().ranking()).containsExactly("bob", "ada");
    }

    @Test
    void aRaceGoesRoundByRoundAndAMissedRoundIsGone() {
        venue = new Venue(Venue.SENTENCE, 2, null, "ada", "absent");
        assertThat(venue.phase()).isEqualTo(Phase.LOBBY);
        assertThatThrownBy(venue::stop).hasMessageContaining("not been started");
        venue.race("ada").pass(6);
        assertThatThrownBy(venue::race).hasMessageContaining("still being run");
        venue.type("ada", 60, 6_000);

        assertThat(venue.react().phase()).isEqualTo(Phase.LOBBY);
        assertThat(venue.turnOf("absent")).contains(new Turn(null, null, 1));
        assertThatThrownBy(() -> venue.begin("absent")).hasMessageContaining("not been started");

        venue.race().organiser.stopRound(venue.id, 1, "operator");
        assertThat(venue.turnOf("absent")).contains(new Turn(null, 2, 1));
        assertThat(venue.pass(37).phase()).isEqualTo(Phase.FINISHED);
    }

    @Test
    void aGrantOpensAFinishedRaceAgainForThatPlayerAlone() {
        venue = new Venue(Venue.SENTENCE, 1, null, "ada", "bob").race("bob").pass(6);
        venue.type("bob", 60, 6_000);

        venue.react().organiser.grant(venue.id, "ada", "operator");

        assertThat(venue.phase()).isEqualTo(Phase.LOBBY);
        venue.race("ada").pass(6);
        assertThatThrownBy(() -> venue.begin("bob")).hasMessageContaining("no attempt left");
        venue.type("ada", 70, 6_000);
        assertThat(venue.react().ranking()).containsExactly("ada", "bob");
        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
    }

    @Test
    void aRemovedPlayerIsNotWaitedForAndCannotJoinAgain() {
        bothRaceAndAdaDropsOut().organiser.remove(venue.id, "ada", "operator");

        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.ask(ContestState::names)).containsExactly("bob");
        assertThatThrownBy(() -> venue.entry.join(venue.id, Venue.idOf("ada"))).hasMessageContaining("removed you");
    }

    /** Ada leads a race of 15 s, but the server has only her first 12. */
    private Venue bothRaceAndAdaDropsOut() {
        venue = new Venue(Venue.TIMED, 1, null, "ada", "bob").race("ada", "bob").pass(12);
        venue.type("ada", 90, 12_000);
        venue.pass(3).type("bob", 60, 15_000);
        return venue.react();
    }
}
