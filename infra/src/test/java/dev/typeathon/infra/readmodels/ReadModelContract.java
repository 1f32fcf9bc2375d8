package dev.typeathon.infra.readmodels;

import static dev.typeathon.infra.readmodels.Schoolroom.Run.WHOLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.mongodb.MongoException;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Updates;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.PrivacyEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.boards.Place;
import dev.typeathon.query.boards.Ranking;
import dev.typeathon.query.classes.Gradebooks;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Status;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Career;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.registry.ProjectionRegistry;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.Generations;
import dev.typeathon.query.store.RebuildProgress;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.query.typing.CorrectionWords;
import dev.typeathon.query.typing.Run;
import dev.typeathon.query.typing.TypingDetail;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.bson.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the read side does on any server that speaks MongoDB's protocol. */
abstract class ReadModelContract {
    private final MadeUpLog log = new MadeUpLog();
    private ReadSide side;

    abstract MongoDatabase database();

    @BeforeEach
    void putAnEmptyGenerationInService() {
        side = new ReadSide(database(), log).catchUp();
    }

    @Test
    void tiesGoToAccuracyThenToTheEarlierRegistrationAndPlayersWithoutGamesComeLast() {
        log.register("idle");
        String early = log.register("early");
        String late = log.register("late");
        log.play(late, 60, 95);
        log.play(early, 60, 95);
        log.play(log.register("exact"), 60, 99);
        log.play(log.register("fast"), 61, 80);
        log.play(log.register("zero"), 0, 0);

        assertThat(side.catchUp().names("typing")).containsExactly("fast", "exact", "early", "late", "zero", "idle");
    }

    @Test
    void aCorrectionTextDrawsOnGamesThatAreNotProjectedYetAndKnowsWhichWordsArePrivate() {
        String ann = log.register("ann");
        log.play(ann, 60, 95, "old");
        side.catchUp();
        log.play(ann, 60, 95, "old", "new");
        log.play(log.register("bo"), 60, 95, "theirs");
        String diary = log.play(ann, 60, 95, "secret", "new");
        log.append(GameHidden.streamOf(diary), new PrivacyEvent.Hidden(diary, ann));
        var words = new CorrectionWords(side.models, log);
        var expected = new CorrectionWords.Pool(Map.of("old", 2, "new", 2, "secret", 1), Set.of("secret"));

        assertThat(words.of(ann)).isEqualTo(expected);
        side.catchUp();
        assertThat(words.of(ann)).isEqualTo(expected);
    }

    @Test
    void theWordsOfAHiddenGameArePrivateBeforeTheProjectorHasSeenTheHiding() {
        String ann = log.register("ann");
        String diary = log.play(ann, 60, 95, "secret");
        log.play(ann, 60, 95, "open");
        side.catchUp();
        log.append(GameHidden.streamOf(diary), new PrivacyEvent.Hidden(diary, ann));

        assertThat(new CorrectionWords(side.models, log).of(ann).privateWords()).containsExactly("secret");
    }

    @Test
    void aCorrectionTextDrawsOnTheLatestGameHoweverManyWordsWereMistypedMoreOften() {
        String ann = log.register("ann");
        String[] many =
                IntStream.range(0, 60).mapToObj(number -> "word" + number).toArray(String[]::new);
        log.play(ann, 60, 95, many);
        log.play(ann, 60, 95, many);
        log.play(ann, 60, 95, "rare");

        assertThat(new CorrectionWords(side.catchUp().models, log).of(ann).counts())
                .hasSize(51)
                .containsEntry("rare", 1);
    }

    @Test
    void aSearchKeepsRanksAndIgnoresLetterCase() {
        log.play(log.register("Anna"), 90, 99);
        log.play(log.register("Bo"), 80, 99);
        String johanna = log.register("JohANNa");

        Ranking ranking = side.catchUp().ranking("typing");

        assertThat(ranking.page("ann", Paging.of(null, null)).rows())
                .extracting(Place::rank)
                .containsExactly(1, 3);
        assertThat(ranking.page("ann", new Paging(1, 1)).total()).isEqualTo(2);
        assertThat(ranking.page(".*", Paging.of(null, null)).rows()).isEmpty();
        assertThat(ranking.placeOf(johanna)).map(Place::rank).contains(3);
    }

    @Test
    void requestsShareOneReadOfABoard() {
        Ranking first = side.ranking("typing");
        side.shelf("board-heads").insertOne(new Document("_id", "typing").append("version", "unreadable"));

        assertThat(side.ranking("typing")).isSameAs(first);
    }

    @Test
    void aBoardHeldInMemoryFollowsFewChangesAndMany() {
        String ada = log.register("ada");
        log.play(log.register("bo"), 50, 90);
        assertThat(side.catchUp().names("typing")).containsExactly("bo", "ada");

        log.play(ada, 70, 90);
        assertThat(side.catchUp().names("typing")).containsExactly("ada", "bo");

        IntStream.range(0, 300).forEach(number -> log.register("player" + number));
        assertThat(side.catchUp().names("typing")).hasSize(302);
    }

    @Test
    void aGameKeepsItsSeriesAndHistoryComesLatestFirst() {
        String ada = log.register("ada");
        List<String> games =
                IntStream.range(0, 5).mapToObj(wpm -> log.play(ada, wpm, 90)).toList();

        Paged<Game<?>> page = side.careers.history(side.catchUp().profile("ADA").career(), new Paging(2, 1));

        assertThat(page.total()).isEqualTo(5);
        assertThat(page.rows()).extracting(Game::id).containsExactly(games.get(3), games.get(2));
        assertThat(((TypingDetail) page.rows().get(0).detail()).series())
                .containsExactly(new TypingDetail.Second(12, 100, 12, 100.0), new TypingDetail.Second(3, 90, 0, null));
    }

    @Test
    void aClaimWeavesAGuestsGamesIntoTheCareerAlsoThoseThatEndLater() {
        String ada = log.register("ada");
        String first = log.play("g-visit", 10, 90);
        String second = log.play(ada, 20, 90);
        side.catchUp();
        log.append(ada, new PlayerEvent.GuestClaimed(ada, "g-visit"));
        String third = log.play("g-visit", 30, 90);

        assertThat(side.catchUp().typing("ada").recent()).extracting(Run::game).containsExactly(first, second, third);
    }

    @Test
    void aRenameFreesTheOldNameAndASuspensionLeavesTheBoards() {
        String player = log.register("ada");
        log.play(player, 50, 90);
        side.catchUp().names("typing");

        log.append(player, new PlayerEvent.Renamed(player, "lovelace"));
        assertThat(side.catchUp().names("typing")).containsExactly("lovelace");
        assertThat(side.careers.profile("ada")).isEmpty();

        log.append(player, new PlayerEvent.Suspended(player));
        assertThat(side.catchUp().names("typing")).isEmpty();

        log.append(player, new PlayerEvent.Reinstated(player));
        assertThat(side.catchUp().rows("typing"))
                .extracting(row -> row.score().value())
                .containsExactly(50.0);
    }

    @Test
    void aFlaggedGameCountsOnceItIsAcceptedAndUntilItIsVoided() {
        String ada = log.register("ada");
        String game = log.start(ada, TypingMode.TIMED, false);
        log.append(game, new ReviewEvent.Flagged(game, ada, List.of()));
        log.append(game, new TypingEvent.Finished(ada, "time-up", MadeUpLog.result(200, 100, List.of()), true, ""));
        assertThat(side.catchUp().typing("ada").allTime().games()).isZero();

        log.append(ReviewEvent.streamOf(game), new ReviewEvent.Accepted(game, ada, "operator", "Watched it."));
        assertThat(side.catchUp().rows("typing").get(0).score().value()).isEqualTo(200);

        log.append(ReviewEvent.streamOf(game), new ReviewEvent.Voided(game, ada, "operator", "A script."));
        assertThat(side.catchUp().rows("typing").get(0).score().games()).isZero();
        assertThat(side.careers.game(game)).map(Game::standing).contains(ReviewStatus.VOIDED);
    }

    @Test
    void anErasedPlayerLeavesEveryDocumentAndARebuildDoesNotBringThemBack() {
        log.play(log.register("stays"), 40, 90);
        String ada = log.register("lovelace");
        List<String> traces = List.of(
                ada, "lovelace", "g-visit", "secret", log.play("g-visit", 10, 90), log.play(ada, 20, 90, "secret"));
        log.append(ada, new PlayerEvent.GuestClaimed(ada, "g-visit"));
        assertThat(side.catchUp().dump().toString()).contains(traces);

        log.erase(ada, "g-visit");

        assertThat(side.catchUp().dump().toString()).doesNotContain(traces);
        assertThat(new ReadSide(database(), log).catchUp().dump().toString())
                .contains("stays")
                .doesNotContain(traces);
        assertThat(side.names("typing")).containsExactly("stays");
        assertThat(side.shelf("token").find().first().toJson()).doesNotContain(traces);
    }

    @Test
    void aLongCareerIsInSmallDocumentsAndIsClaimedReviewedAndErasedWhole() {
        String ada = log.register("ada");
        var games = new ArrayList<String>();
        IntStream.range(0, 1_130).forEach(number -> games.add(log.play(number % 9 == 0 ? "g-visit" : ada, 50, 90)));
        side.catchUp();

        log.append(ada, new PlayerEvent.GuestClaimed(ada, "g-visit"));
        log.append(
                ReviewEvent.streamOf(games.get(3)), new ReviewEvent.Voided(games.get(3), ada, "operator", "A script."));
        games.add(log.play(ada, 50, 90));

        Career career = side.catchUp().profile("ada").career();
        assertThat(career.games()).isEqualTo(games);
        assertThat(side.typing("ada").allTime().games()).isEqualTo(1_130);
        assertThat(side.careers.history(career, new Paging(2, 1_080)).rows())
                .extracting(Game::id)
                .containsExactly(games.get(50), games.get(49));
        assertThat(side.careers.history(career, new Paging(2, 1_131)).rows()).isEmpty();
        assertThat(List.of("careers", "career-pages"))
                .allSatisfy(shelf -> assertThat(side.largestIn(shelf)).isLessThan(2_000));
        assertThat(side.dump())
                .isEqualTo(new ReadSide(database(), log).catchUp().dump());

        log.erase(ada, "g-visit");
        assertThat(side.catchUp().dump()).noneMatch(document -> document.contains(ada) || document.contains("g-visit"));
    }

    @Test
    void oneMoreGameOrAttemptReadsNoneOfTheEarlierOnes() {
        String ada = log.register("ada");
        var room = new Schoolroom(log);
        room.admit(ada);
        String assignment = room.set(new Targets(Instant.parse("2100-01-01T00:00:00Z"), 60.0, null));
        IntStream.range(0, 120)
                .forEach(number ->
                        room.end(room.begin(ada, assignment, true, WHOLE), WHOLE, number == 7 ? 55 : 40, 100));
        side.catchUp();
        room.amend(assignment, new Targets(Instant.parse("2100-01-01T00:00:00Z"), 50.0, null));
        assertThat(side.catchUp().largestIn("assignment-attempts")).isLessThan(3_000);
        String generation = side.models.read(Generation::name);

        List.of("career-pages", "attempt-pages", "typing-games")
                .forEach(shelf -> side.shelf(shelf).deleteMany(new Document()));
        room.end(room.begin(ada, assignment, true, WHOLE), WHOLE, 45, 100);

        Mark mark = new Gradebooks(side.catchUp().models, log::now)
                .marksOf(ada, List.of(room.group()))
                .get(assignment);
        assertThat(List.of(mark.status(), mark.attempts(), mark.best().wpm()))
                .containsExactly(Status.PASSED, 121, 55.0);
        assertThat(side.models.read(Generation::name)).isEqualTo(generation);
    }

    @Test
    void hidingManyGamesAtOnceAddsTheirCareerUpOnce() {
        String ada = log.register("ada");
        List<String> games = IntStream.range(0, 80)
                .mapToObj(number -> log.play(ada, 50, 90, "word" + number))
                .toList();
        side.catchUp();
        var requests = new AtomicInteger();
        var counting = (MongoDatabase) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {MongoDatabase.class}, (proxy, method, arguments) -> {
                    if (arguments != null && String.valueOf(arguments[0]).endsWith(".typing-games")) {
                        requests.incrementAndGet();
                    }
                    return method.invoke(database(), arguments);
                });

        games.subList(0, 40).forEach(game -> log.append(GameHidden.streamOf(game), new PrivacyEvent.Hidden(game, ada)));
        new ReadSide(counting, log, side.installation).catchUp();

        assertThat(requests.get()).isBetween(1, 5);
        assertThat(side.dump())
                .isEqualTo(new ReadSide(database(), log).catchUp().dump());
    }

    @Test
    void everMorePacksAndClassesStopGrowingAPlayersDocuments() {
        String ada = log.register("ada");
        List<String> shelves = List.of("typing-tallies", "board-rows", "typing-activity");
        IntStream.range(1_000, 1_210).forEach(number -> tryAPackAndAClass(ada, number));
        List<Integer> before = shelves.stream().map(side.catchUp()::largestIn).toList();

        IntStream.range(1_210, 1_240).forEach(number -> tryAPackAndAClass(ada, number));

        side.catchUp();
        shelves.forEach(shelf ->
                assertThat(side.largestIn(shelf)).as(shelf).isLessThan(before.get(shelves.indexOf(shelf)) + 200));
        assertThat(side.typing("ada").bests())
                .extracting(best -> best.run().wpm())
                .hasSize(100)
                .contains(1_239.0)
                .doesNotContain(1_000.0);
    }

    @Test
    void markingAListOfVeryManyGamesAsPracticeIsLeftToARebuild() {
        String ada = log.register("ada");
        var onHomeRow = new TypingSettings(30, null, false, null, "home-row");
        var room = new Schoolroom(log);
        IntStream.range(0, 1_001)
                .forEach(number -> room.end(log.start(ada, TypingMode.TIMED, onHomeRow, false), WHOLE, 90, 100));
        String generation = side.catchUp().models.read(Generation::name);

        log.append(PracticeSet.streamOf("home-row"), new PracticeSet("home-row", true, "operator"));

        assertThat(side.catchUp().typing("ada").allTime().games()).isZero();
        assertThat(side.models.read(Generation::name)).isNotEqualTo(generation);
    }

    private void tryAPackAndAClass(String player, int number) {
        var room = new Schoolroom(log);
        room.end(
                log.start(player, TypingMode.TIMED, new TypingSettings(30, null, false, null, "pack-" + number), false),
                WHOLE,
                number,
                100);
        room.end(room.begin(player, room.set(new Targets(log.now(), null, null)), true, WHOLE), WHOLE, 40, 100);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 32})
    void readModelsOfALostHistoryAreNeverServedAlsoOnceTheLogHasPassedThem(int positionsSkipped) {
        log.register("ada");
        MadeUpLog restored = log.copy();
        log.play(log.register("ghost"), 90, 99);
        side.catchUp();

        restored.skip(positionsSkipped);
        restored.play(restored.register("bo"), 50, 90);
        restored.register("cy");
        var after = new ReadSide(database(), restored, side.installation);

        assertThatThrownBy(() -> after.names("typing")).hasMessageContaining("being built");
        assertThat(after.catchUp().names("typing")).containsExactly("bo", "ada", "cy");
    }

    @Test
    void aLogThatLosesItsEndUnderTheProjectorOrARebuildIsNoticed() {
        log.register("ada");
        long kept = log.head();
        log.register("ghost");
        log.skip(60_000);
        side.catchUp().models.rebuild();
        assertThat(side.step()).isTrue();

        log.loseAllAfter(kept);
        log.register("bo");
        log.skip(90_000);

        assertThat(side.catchUp().names("typing")).containsExactly("ada", "bo");
    }

    @Test
    void anotherHistoryIsNoticedThoughItErasesThePlayerWhoCameLastInBoth() {
        String ada = log.register("ada");
        MadeUpLog restored = log.copy();
        log.register("ghost");
        log.append(ada, new PlayerEvent.Renamed(ada, "lovelace"));
        side.catchUp();

        restored.play(ada, 50, 90);
        restored.erase(ada);

        assertThat(new ReadSide(database(), restored, side.installation)
                        .catchUp()
                        .names("typing"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20})
    void erasingTheLastEventsThatWereReadIsNoOtherHistory(int games) {
        log.register("stays");
        String ada = log.register("ada");
        IntStream.range(0, games).forEach(number -> log.play(ada, 50, 90));
        String generation = side.catchUp().models.read(Generation::name);

        log.erase(ada);

        assertThat(side.models.read(Generation::name)).isEqualTo(generation);
        assertThat(side.catchUp().names("typing")).containsExactly("stays");
        assertThat(side.models.read(Generation::name)).isEqualTo(generation);
    }

    @Test
    void aCrashAtAnyCallToTheDatabaseChangesNothingInTheOutcome() {
        boolean crashed = true;
        for (int calls = 0; crashed; calls++) {
            String player = log.register("player" + calls);
            log.play("g-visit" + calls, 30, 80, "their");
            log.play(player, 50 + calls, 90, "there");
            log.append(player, new PlayerEvent.GuestClaimed(player, "g-visit" + calls));
            try {
                new ReadSide(failingAfter(calls), log, side.installation).catchUp();
                crashed = false;
            } catch (MongoException e) {
                side.catchUp();
            }
        }

        assertThat(side.names("typing")).hasSizeGreaterThan(10);
        assertThat(side.dump())
                .isEqualTo(new ReadSide(database(), log).catchUp().dump());
    }

    @Test
    void aBatchThatIsDeliveredTwiceCountsOnce() {
        log.play(log.register("ada"), 50, 90);
        side.catchUp();
        List<String> once = side.dump();
        Generation generation = side.generations.inService().orElseThrow();

        Batch again = generation.newBatch();
        List<LoggedEvent> events = log.outcomesBetween(0, log.head());
        Projection careers = ProjectionRegistry.over(log).get(0);
        careers.prepare(events, again);
        events.forEach(logged -> careers.apply(logged, again));
        generation.commit(again, 0, log.head());

        assertThat(side.dump()).isEqualTo(once);
    }

    @Test
    void theOldGenerationServesAndFollowsTheLogUntilTheNewOneHasCaughtUp() {
        longHistory();
        String old = side.catchUp().generations.inService().orElseThrow().name();

        side.models.rebuild();
        int players = 3;
        while (side.step()) {
            assertThat(side.generations.inService()).map(Generation::name).contains(old);
            assertThat(side.names("typing")).hasSize(players);
            assertThat(side.models.latestRebuild().orElseThrow().percent()).isBetween(1, 99);
            log.register("late" + players++);
        }

        assertThat(side.names("typing")).hasSize(players).hasSizeGreaterThan(4);
        assertThat(side.models.latestRebuild()).map(RebuildProgress::state).contains(RebuildProgress.State.DONE);
        assertThat(side.collections()).as("kept for queries under way").anyMatch(name -> name.startsWith(old));
        assertThat(side.catchUp().collections()).noneMatch(name -> name.startsWith(old));
    }

    @Test
    void aRebuildOfMoreThanItHoldsInMemoryLosesNothingAndFollowsTheLogToItsLastStep() {
        String first = log.register("first");
        log.play(first, 50, 90);
        IntStream.range(0, 5_200).forEach(number -> log.register("player" + number));
        log.skip(30_000);
        log.play(first, 70, 90);
        var rebuilt = new ReadSide(database(), log);

        int late = 0;
        while (rebuilt.step()) {
            log.register("late" + late++);
        }

        assertThat(late).isGreaterThan(2);
        assertThat(rebuilt.ranking("typing").size()).isEqualTo(5_201 + late);
        assertThat(rebuilt.typing("first").allTime().wpm()).isEqualTo(60);
    }

    @Test
    void anotherNodeCanAskForARebuildAndBeginsItAgainIfTheFirstDies() {
        longHistory();
        List<String> before = side.catchUp().dump();
        String old = side.generations.inService().orElseThrow().name();
        var other = new ReadSide(database(), log, side.installation);

        other.models.rebuild();
        assertThat(side.step()).isTrue();
        assertThat(other.generations.inService()).map(Generation::name).contains(old);
        assertThat(other.names("typing")).hasSize(3);

        assertThat(other.catchUp().generations.inService().orElseThrow().name()).isNotEqualTo(old);
        assertThat(other.catchUp().dump()).isEqualTo(before);
    }

    @Test
    void readModelsWithAPartMissingAreRebuiltAtStartAndUnavailableMeanwhile() {
        longHistory();
        List<String> before = side.catchUp().dump();
        side.shelf("careers").drop();

        var restarted = new ReadSide(database(), log, side.installation);
        restarted.step();

        assertThatThrownBy(() -> restarted.names("typing"))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("being built");
        assertThat(restarted.catchUp().dump()).isEqualTo(before);
    }

    @Test
    void readModelsOfAnotherFormatAreRebuilt() {
        log.register("ada");
        var earlierRelease = new Generations(database(), side.installation, List.of(), "0");
        earlierRelease.serve(earlierRelease.create());

        assertThat(side.catchUp().names("typing")).containsExactly("ada");
    }

    @Test
    void readModelsThatTheFirstReleaseLeftAreNeverServedAndAreReplaced() {
        String ada = log.register("ada");
        log.play(ada, 90, 99);
        var upgraded = new ReadSide(database(), log);
        String old = upgraded.installation + ".m-old";
        var notes = database().getCollection(upgraded.installation + ".notes");
        notes.insertOne(asJsonText("pointer", "{\"generation\":\"%s\",\"format\":\"1 []\"}".formatted(old)));
        notes.insertOne(asJsonText("rebuild", "{\"state\":\"done\",\"position\":4,\"head\":4,\"millis\":9}"));
        database().getCollection(old + ".names").insertOne(asJsonText("ada", "\"%s\"".formatted(ada)));
        database().getCollection(old + ".token").insertOne(new Document("_id", "token").append("position", log.head()));

        assertThatThrownBy(() -> upgraded.profile("ada")).hasMessageContaining("being built");
        assertThat(upgraded.models.latestRebuild()).isEmpty();

        assertThat(upgraded.catchUp().typing("ada").lastTen().wpm()).isEqualTo(90);
        assertThat(upgraded.collections()).noneMatch(name -> name.startsWith(old));
    }

    @Test
    void anAnalystFindsPlayersByTheirLastTenGames() {
        String improved = log.register("improved");
        String faded = log.register("faded");
        log.play(improved, 10, 90);
        log.play(faded, 300, 90);
        for (int game = 0; game < 10; game++) {
            log.play(improved, 80.5, 90);
            log.play(faded, 80, 90);
        }
        side.catchUp();

        assertThat(ids("typing-tallies", "{'lastTen.wpm': {$gt: 80}}")).containsExactly(improved);
        assertThat(ids("typing-tallies", "{'allTime.wpm': {$gt: 80}}")).containsExactly(faded);
        assertThat(ids("typing-tallies", "{'bests.run.wpm': 300}")).containsExactly(faded);
    }

    @Test
    void gamesCareersAndBoardsCanBeQueriedByTheirFields() {
        String ada = log.register("ada");
        log.play(ada, 50, 90, "their");
        String fast = log.play(ada, 70, 90, "there");
        side.catchUp();

        assertThat(ids("typing-games", "{'detail.wpm': {$gte: 60}, 'detail.settings.seconds': 30}"))
                .containsExactly(fast);
        assertThat(ids("typing-games", "{'detail.mistyped': 'there'}")).containsExactly(fast);
        assertThat(ids("typing-games", "{endedAt: {$gt: ISODate('2026-01-31T09:00:04Z')}}"))
                .containsExactly(fast);
        assertThat(ids("careers", "{name: 'ada', suspended: false}")).containsExactly(ada);
        assertThat(ids("board-rows", "{board: 'typing', 'score.value': 60}")).containsExactly(ada + "@typing");
    }

    @Test
    void aMistypedWordStaysTextWhateverItHolds() {
        String[] words = {"e.g.", "$gt", "$ref", "a\0b", "a\0c", "100%", "%2E", ".", "%", "_id", "0", "日本語", "😀"};
        String ada = log.register("ada");
        log.play(ada, 50, 90, words);
        side.catchUp();
        log.play(ada, 50, 90, words);

        assertThat(side.catchUp().typing("ada").mistyped().counts())
                .containsOnlyKeys(words)
                .allSatisfy((word, count) -> assertThat(count).isEqualTo(2));
        assertThat(side.careers
                        .history(side.profile("ada").career(), new Paging(2, 0))
                        .rows())
                .hasSize(2)
                .allSatisfy(game ->
                        assertThat(((TypingDetail) game.detail()).mistyped()).containsExactly(words));
        assertThat(ids("typing-tallies", "{'mistyped.counts.e%2Eg%2E': 2}")).containsExactly(ada);
    }

    @Test
    void readModelsAheadOfTheLogAreRebuilt() {
        longHistory();
        side.catchUp();
        var restored = new MadeUpLog();
        restored.register("only");

        assertThat(new ReadSide(database(), restored, side.installation)
                        .catchUp()
                        .names("typing"))
                .containsExactly("only");
    }

    @Test
    void aDamagedDocumentIsRebuiltWhetherAQueryOrTheProjectorMeetsIt() {
        String ada = log.register("ada");
        log.play(ada, 50, 90);
        side.catchUp().shelf("typing-tallies").updateMany(new Document(), Updates.set("allTime.games", "many"));
        assertThatThrownBy(() -> side.profile("ada")).isInstanceOf(Unavailable.class);
        assertThat(side.catchUp().typing("ada").allTime().wpm()).isEqualTo(50);

        side.shelf("typing-tallies").updateMany(new Document(), Updates.unset("suddenDeathRuns"));
        log.play(ada, 70, 90);
        assertThat(side.catchUp().typing("ada").allTime().wpm()).isEqualTo(60);
    }

    private List<String> ids(String shelf, String query) {
        return side.shelf(shelf)
                .find(Document.parse(query))
                .map(found -> found.getString("_id"))
                .into(new ArrayList<>());
    }

    private static Document asJsonText(String id, String json) {
        return new Document("_id", id).append("json", json);
    }

    /** Three players, far enough apart that a rebuild takes several steps. */
    private void longHistory() {
        for (int player = 0; player < 3; player++) {
            log.skip(30_000);
            log.play(log.register("player" + player), 50 + player, 90, "there");
        }
    }

    private MongoDatabase failingAfter(int calls) {
        var left = new AtomicInteger(calls);
        return (MongoDatabase) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {MongoDatabase.class}, (proxy, method, arguments) -> {
                    if (left.getAndDecrement() <= 0) {
                        throw new MongoException("The process died here.");
                    }
                    return method.invoke(database(), arguments);
                });
    }
}
