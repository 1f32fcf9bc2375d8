package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.typeathon.command.Actor;
import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.bomb.BombReceipt;
import dev.typeathon.command.bomb.BombRound;
import dev.typeathon.command.contests.BombPlan;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.events.bomb.BombEvent.AttemptStarted;
import dev.typeathon.events.bomb.BombEvent.Survived;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.query.contests.City;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Outcome;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Standing;
import dev.typeathon.query.contests.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BombRoundTest {
    private final Venue venue = new Venue(new BombPlan("Raid", null, true), "ada", "bo", "cy");

    /** Whatever a test did, `verify` agrees with every game. */
    @AfterEach
    void audit() {
        try (venue) {
            Stream.of("ada", "bo", "cy")
                    .map(venue::gameOf)
                    .filter(Objects::nonNull)
                    .forEach(game -> assertThat(Audit.faultIn(venue.store.log().stream(game)))
                            .isEmpty());
        }
    }

    @Test
    void allGetOneDeckAndTheHighestScoreWins() {
        venue.race("ada", "bo", "cy").pass(12);
        defuse("ada", 2, 1_000, 12_000);
        defuse("bo", 4, 1_000, 12_000);
        defuse("cy", 0, 1_000, 12_000);
        venue.react();

        assertThat(List.of(deckOf("bo"), deckOf("cy"))).containsOnly(deckOf("ada"));
        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.ask(ContestState::standings))
                .extracting(Standing::tally)
                .containsExactly(
                        new Tally(12, venue.gameOf("bo"), 4, 11_000),
                        new Tally(6, venue.gameOf("ada"), 2, 9_000),
                        new Tally(0, venue.gameOf("cy"), 0, 7_000));
    }

    @Test
    void aTieGoesToTheCityThatStoodLonger() {
        venue.race("ada", "bo").pass(12);
        defuse("ada", 2, 1_000, 12_000);
        defuse("bo", 2, 2_000, 12_000);

        assertThat(venue.react().ranking()).containsExactly("bo", "ada");
        assertThat(cities()).extracting(City::name).containsExactly("bo", "ada");
    }

    @Test
    void aCityThatStandsAtAStopRanksWithWhatWasTypedBeforeIt() {
        venue.race("ada", "bo").pass(10);
        defuse("ada", 1, 1_000, 10_000);
        defuse("bo", 2, 3_000, 6_000);
        venue.react().stop().pass(3);
        assertThat(venue.phase()).isEqualTo(Phase.RACING);
        assertThat(venue.recorded(Decided.class)).isEmpty();

        assertThat(defuse("bo", 4, 3_000, 13_000).status()).isEqualTo(GameStatus.FINISHED);
        venue.react();

        assertThat(venue.lastEventOf("bo")).isInstanceOf(Survived.class);
        assertThat(venue.recorded(Decided.class)).hasSize(1);
        assertThat(cities())
                .extracting(City::name, City::score, City::standing)
                .containsExactly(tuple("bo", 9, true), tuple("ada", 3, false));
    }

    @Test
    void whatIsDefusedBeforeAGameHearsOfTheStopDoesNotCount() {
        venue.race("ada").pass(2).stop().skip(2);
        defuse("ada", 4, 1_000, 4_000);
        venue.react();

        assertThat(venue.ask(ContestState::standings).get(0).tally())
                .isEqualTo(new Tally(6, venue.gameOf("ada"), 2, 2_000));
        assertThat(cities()).extracting(City::score, City::standing).containsExactly(tuple(6, true));
    }

    @Test
    void aStopWaitsFiveSecondsForASilentPage() {
        venue.race("ada").pass(3);
        defuse("ada", 2, 1_000, 2_000);
        assertThat(venue.stop().pass(4).phase()).isEqualTo(Phase.RACING);

        assertThat(venue.pass(1).phase()).isEqualTo(Phase.FINISHED);
        assertThat(cities()).extracting(City::score, City::standing).containsExactly(tuple(6, true));
    }

    @Test
    void aSilentPagesCityFallsAndKeepsItsScore() {
        venue.race("ada").pass(3);
        defuse("ada", 2, 1_000, 2_000);
        assertThat(venue.pass(20).phase()).isEqualTo(Phase.RACING);

        assertThat(venue.replayReactions().pass(1).phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.ask(ContestState::standings).get(0).tally())
                .isEqualTo(new Tally(6, venue.gameOf("ada"), 2, 9_000));
    }

    @Test
    void keysThatWaitedOutAnOutageCount() {
        venue.race("ada").crash(60).pass(10);
        defuse("ada", 5, 2_000, 60_000);

        assertThat(venue.react().ranking()).containsExactly("ada");
        assertThat(cities()).extracting(City::score).containsExactly(15);
    }

    @Test
    void aStopInTheCountdownRanksNobody() {
        venue.organiser.startRound(venue.id, "operator");
        venue.begin("ada").react().stop().react();

        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.outcomeOf("ada")).isEqualTo(Outcome.ABANDONED);
    }

    @Test
    void aGameThatIsGivenUpGivesNoReceiptWithCodesBeforeTheSignal() {
        venue.organiser.startRound(venue.id, "operator");
        venue.begin("ada").send(new AbandonGame(venue.gameOf("ada"), Actor.of(Venue.idOf("ada"))));

        assertThatThrownBy(() -> defuse("ada", 0, 0, 0)).hasMessageContaining("Wait for the signal");
    }

    @Test
    void keysThatComeVeryLateAwaitAReview() {
        venue.race("ada").pass(20);
        defuse("ada", 2, 1_000, 20_000);
        assertThat(venue.react().phase()).isEqualTo(Phase.REVIEW);

        assertThat(venue.review("ada", Verdict.ACCEPT).react().ranking()).containsExactly("ada");
        assertThat(venue.review("ada", Verdict.VOID).react().ranking()).isEmpty();
        assertThat(cities()).isEmpty();
    }

    @Test
    void aGrantDealsANewDeckAndTheBestAttemptCounts() {
        venue.race("ada", "bo").pass(12);
        defuse("ada", 1, 1_000, 12_000);
        defuse("bo", 2, 1_000, 12_000);
        venue.react().organiser.grant(venue.id, "ada", "operator");
        venue.race("ada").pass(12);
        defuse("ada", 3, 1_000, 12_000);

        assertThat(deckOf("ada")).isNotEqualTo(deckOf("bo"));
        assertThat(venue.react().ranking()).containsExactly("ada", "bo");
    }

    private List<City> cities() {
        return venue.ask(state -> state.cities(1, false));
    }

    private Deck deckOf(String name) {
        return ((AttemptStarted) venue.store
                        .log()
                        .firstOf(venue.gameOf(name))
                        .orElseThrow()
                        .event())
                .deck();
    }

    /** Sends the keys that end a code at each multiple of {@code every}, and then no key up to {@code clock}. */
    private BombReceipt defuse(String name, int bombs, long every, long clock) {
        var keys = new ArrayList<Key>();
        for (int bomb = 0; bomb < bombs; bomb++) {
            String code = deckOf(name).codeAfter(bomb);
            for (int letter = 0; letter < code.length(); letter++) {
                long millis = (bomb + 1) * every - 150L * (code.length() - 1 - letter);
                keys.add(new Key(millis, code.substring(letter, letter + 1)));
            }
        }
        String game = venue.gameOf(name);
        venue.send(new PressKeys(game, Actor.of(Venue.idOf(name)), new KeyBatch(0, keys, clock)));
        return BombRound.of(venue.store.log().stream(game)).receipt();
    }
}
