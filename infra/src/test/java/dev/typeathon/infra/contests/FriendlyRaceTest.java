package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Actor;
import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.Plan;
import dev.typeathon.command.contests.RaceHosting;
import dev.typeathon.command.fairplay.ReviewGame;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerCommand.ClaimGuest;
import dev.typeathon.command.players.PlayerCommand.SetSuspended;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.command.typing.Texts;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.typing.PrivacyEvent.Hidden;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.store.Erasures;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Lane;
import dev.typeathon.query.contests.Outcome;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Room;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The rules of a race among friends, on a real store. */
class FriendlyRaceTest {
    private static final Format TEN_WORDS =
            new Format(GameKind.TYPING, "words", null, null, 10, null, null, null, null, null);
    private static final String ADA = Venue.idOf("ada");

    /** Its own contest is there only to register the players. */
    private final Venue venue = new Venue(Venue.SENTENCE, 1, null, "ada", "bo", "cy");

    private final Random random = new Random(7);

    @AfterEach
    void close() {
        venue.close();
    }

    @Test
    void aRaceIsPracticeThatWaitsForNoReview() {
        open(TEN_WORDS, "bo");

        run(Map.of("ada", 900, "bo", 60));

        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(venue.ranking()).containsExactly("ada", "bo");
        for (String name : List.of("ada", "bo")) {
            List<LoggedEvent> game = venue.store.log().stream(venue.gameOf(name));
            assertThat(game).noneMatch(logged -> logged.event() instanceof Flagged);
            assertThat(((Finished) venue.lastEventOf(name)).ranked()).isFalse();
            assertThat(Audit.faultIn(game)).isEmpty();
        }
    }

    @Test
    void aSuddenDeathRunOfUnderTenWordsHasNoPlace() {
        open(new Format(GameKind.TYPING, "sudden-death", 15, null, null, null, null, null, null, null), "bo");
        venue.race("ada", "bo").skip(15);

        venue.type("ada", 200, 15_000, text -> text.substring(0, 20) + "#");
        venue.type("bo", 80, 15_000);

        assertThat(venue.react().ranking()).containsExactly("bo");
        assertThat(venue.outcomeOf("ada")).isEqualTo(Outcome.SHORT);
    }

    @Test
    void eachRematchHasANewTextAndAResultOfItsOwn() {
        open(TEN_WORDS, "bo");
        run(Map.of("ada", 120, "bo", 60));
        String first = venue.gameOf("ada");
        venue.entry.join(venue.id, Venue.idOf("cy"));

        hosting().rematch(venue.id, ADA);
        hosting().rematch(venue.id, ADA);

        assertThat(venue.phase()).isEqualTo(Phase.LOBBY);
        assertThat(venue.ranking()).isEmpty();
        venue.crash(1).race("ada", "bo", "cy");
        assertThatThrownBy(() -> hosting().rematch(venue.id, ADA)).hasMessageContaining("once this race is over");
        List<Boolean> earlierGames =
                room(room -> List.of(room.isEarlier(first, ADA), room.isEarlier(venue.gameOf("ada"), ADA)));
        assertThat(earlierGames).containsExactly(true, false);
        finish(Map.of("ada", 50, "bo", 70, "cy", 90));
        assertThat(venue.ranking()).containsExactly("cy", "bo", "ada");
        assertThat(venue.recorded(TextDrawn.class))
                .extracting(TextDrawn::text)
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(room(Room::earlierRaces))
                .singleElement()
                .satisfies(earlier -> assertThat(earlier.places())
                        .extracting(Room.Place::name)
                        .containsExactly("ada", "bo"));
    }

    @Test
    void aRoomOutlastsTheLimitOnAContestsAttempts() {
        open(TEN_WORDS);
        for (int race = 1; race <= 35; race++) {
            venue.organiser.startRound(venue.id, ADA);
            venue.stop();
            hosting().rematch(venue.id, ADA);
        }

        run(Map.of("ada", 80));

        assertThat(room(Room::race)).isEqualTo(36);
        assertThat(venue.ranking()).containsExactly("ada");
    }

    @Test
    void twentyJoinAndGuestsLeaveNoAccount() {
        open(TEN_WORDS);
        List<String> guests = Stream.generate(() -> StreamIds.random(StreamIds.GUEST))
                .limit(20)
                .toList();
        venue.entry.join(venue.id, guests.get(0), "Sam");
        venue.entry.join(venue.id, guests.get(1), "sam");
        venue.entry.join(venue.id, guests.get(2), "ada");
        guests.subList(0, 19).forEach(guest -> venue.entry.join(venue.id, guest, null));

        assertThatThrownBy(() -> venue.entry.join(venue.id, guests.get(19), "Late"))
                .hasMessageContaining("20 players");

        assertThat(venue.store.log().stream(guests.get(19))).isEmpty();
        assertThat(venue.store.accounts().named("Sam")).isEmpty();
        assertThat(venue.ask(ContestState::names))
                .startsWith("ada", "Sam (guest)", "sam (guest) 2", "ada (guest)", "A guest", "A guest 2");
        venue.organiser.remove(venue.id, "Sam (guest)", room(Room::guests), ADA);
        assertThatThrownBy(() -> venue.entry.join(venue.id, guests.get(0), "Sly"))
                .hasMessageContaining("host has removed you");
    }

    @Test
    void aGuestCannotJoinAnOrganisersContest() {
        assertThatThrownBy(() -> venue.entry.join(venue.id, StreamIds.random(StreamIds.GUEST), "Sam"))
                .hasMessageContaining("Log in first");
    }

    @Test
    void aGuestsNicknameGoesWithTheAccountThatClaimedThem() {
        open(TEN_WORDS);
        String guest = StreamIds.random(StreamIds.GUEST);
        venue.entry.join(venue.id, guest, "Sam");
        venue.send(new ClaimGuest(Venue.idOf("bo"), guest));
        assertThat(venue.ask(ContestState::names)).contains("Sam (guest)");

        erase("bo", guest);

        assertThat(venue.ask(ContestState::names)).containsExactly("ada");
        assertThat(Logs.all(venue.store).toString()).doesNotContain("Sam");
    }

    @Test
    void anIdleRaceClosesByItselfAndMakesRoomForAnother() {
        for (int race = 0; race < 10; race++) {
            open(TEN_WORDS);
        }
        assertThatThrownBy(() -> open(TEN_WORDS)).hasMessageContaining("10 races open");

        venue.react().skip(3_600).entry.join(venue.id, Venue.idOf("bo"));
        venue.crash(3_700).react();

        assertThat(venue.ask(ContestState::shut))
                .as("the one that was used since")
                .isFalse();
        assertThat(new SqlRaceIndex(venue.store).openRacesOf(ADA)).isOne();
        venue.skip(3_600).react();
        assertThat(venue.phase()).isEqualTo(Phase.FINISHED);
        assertThat(new SqlContestIndex(venue.store).undecided())
                .as("only the organiser's")
                .hasSize(1);
        assertThatThrownBy(() -> hosting().rematch(venue.id, ADA)).hasMessageContaining("has closed");
    }

    @Test
    void ghostsRunAlongAndTakeNoPlace() {
        playAlone("bo", 150);
        playAlone("cy", 40);
        open(TEN_WORDS);
        hosting().fillWithGhosts(venue.id);

        venue.race("ada").pass(2);
        List<Lane> early = venue.ask(state -> state.race(1, false)).lanes();
        assertThatThrownBy(() -> hosting().sendGhostsAway(venue.id)).hasMessageContaining("while a round");
        finish(Map.of("ada", 80));

        assertThat(early).extracting(Lane::name).containsExactly("Ghost of bo", "Ghost of cy", "ada");
        assertThat(early.get(0).characters()).isBetween(14, 24);
        assertThat(venue.lanes(1)).containsExactly("Ghost of bo", "ada", "Ghost of cy");
        assertThat(venue.ranking()).containsExactly("ada");
    }

    @Test
    void onlyAGameThatAnyoneMayReplayBecomesAGhost() {
        venue.id = ContestIds.ofCode(venue.organiser.create(Plan.of("Cup", TEN_WORDS, null, false), "operator"));
        venue.entry.join(venue.id, ADA);
        run(Map.of("ada", 80));
        String hidden = playAlone("bo", 80);
        Logs.append(
                venue.store,
                GameHidden.streamOf(hidden),
                venue.instant(),
                List.of(new Hidden(hidden, Venue.idOf("bo"))));
        playAlone("bo", 900);
        review(playAlone("bo", 80), Verdict.VOID);
        playAlone("cy", 80);
        venue.send(new SetSuspended(Venue.idOf("cy"), true));
        open(TEN_WORDS);

        assertThatThrownBy(() -> hosting().fillWithGhosts(venue.id)).hasMessageContaining("no stored game");
    }

    @Test
    void aGhostGoesWithItsGameOrItsPlayer() {
        String voided = playAlone("ada", 80);
        playAlone("bo", 80);
        playAlone("cy", 80);
        open(TEN_WORDS);
        hosting().fillWithGhosts(venue.id);
        assertThat(room(Room::ghostNames)).hasSize(3);

        review(voided, Verdict.VOID);
        assertThat(room(Room::ghostNames)).containsExactly("Ghost of cy", "Ghost of bo");
        erase("bo");
        venue.send(new PlayerCommand.Rename(Venue.idOf("cy"), new PlayerName("cyd")));
        assertThat(room(Room::ghostNames)).containsExactly("Ghost of cyd");
    }

    private RaceHosting hosting() {
        return new RaceHosting(
                venue.commands, new SqlRaceIndex(venue.store), venue.store.log(), venue.store.accounts(), random);
    }

    private void open(Format format, String... friends) {
        venue.id = ContestIds.ofCode(hosting().open(null, format, ADA));
        Stream.of(friends).forEach(name -> venue.entry.join(venue.id, Venue.idOf(name)));
    }

    private void run(Map<String, Integer> speeds) {
        venue.race(speeds.keySet().toArray(String[]::new));
        finish(speeds);
    }

    private void finish(Map<String, Integer> speeds) {
        venue.skip(14);
        speeds.forEach((name, wpm) -> venue.type(name, wpm, 16_000));
        venue.react();
    }

    private String playAlone(String name, int wpm) {
        var words = new TextRequest("words", null, null, 10, null, null, null);
        StartTyping start =
                StartTyping.alone(Venue.idOf(name), new Texts(Library.shipped(), random).compose(words, Map::of));
        venue.send(start);
        List<Key> keys = new ApiTypist(null, wpm).keys(start.exercise().text(), 0);
        // Right after an outage no key is late, so the whole game can come in one batch.
        venue.crash(keys.get(keys.size() - 1).millis() / 1_000 + 1)
                .send(new PressKeys(start.stream(), Actor.of(start.player()), new KeyBatch(0, keys, null)));
        return start.stream();
    }

    private void review(String game, Verdict verdict) {
        venue.send(ReviewGame.of(venue.store.log().stream(game), verdict, "operator", "I watched."));
    }

    private void erase(String name, String... guests) {
        venue.send(new Erase(new Actor(Venue.idOf(name), Set.of(guests))));
        Erasures.finish(venue.store);
    }

    private <R> R room(Function<Room, R> query) {
        return venue.ask(state -> query.apply(state.room().orElseThrow()));
    }
}
