package dev.typeathon.infra.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaResult;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.export.Dataset;
import dev.typeathon.query.export.Export;
import dev.typeathon.query.export.Selection;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.ui.export.AccountDirectory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final Instant MONDAY = Instant.parse("2026-01-05T09:00:00Z");
    private static final Instant FRIDAY = Instant.parse("2026-01-09T09:00:00Z");
    private static final TypingResult RESULT =
            new TypingResult(true, 300, 61.5, 80, 75, 90.25, 1, 1, List.of(), List.of());

    private static Store store;

    @BeforeAll
    static void fillTheLog(@TempDir Path folder) {
        store = Store.open(new StoreLocation(folder, null));
        store.write(sql -> {
            sql.sql("INSERT INTO accounts (id, name, name_key) VALUES ('p-ada', 'Ada', 'ada')")
                    .update();
            sql.sql("INSERT INTO guests (id, player) VALUES ('g-was-ada', 'p-ada')")
                    .update();
        });
        Logs.append(
                store,
                "t-one",
                MONDAY,
                List.of(
                        started("g-was-ada"),
                        new TypingEvent.KeyPressed(0, 0, "-", "-", 0, KeyOutcome.RIGHT),
                        new TypingEvent.KeyPressed(1, 100, " ", " ", 0, KeyOutcome.RIGHT),
                        new TypingEvent.KeyPressed(2, 200, "\"", "=", 1, KeyOutcome.WRONG),
                        new TypingEvent.KeyPressed(3, 300, "backspace", null, 1, KeyOutcome.DELETED)));
        Logs.append(store, "p-ada", MONDAY, List.of(new PlayerEvent.Registered("p-ada", "Ada")));
        Logs.append(
                store, "t-one", FRIDAY, List.of(new TypingEvent.Finished("g-was-ada", "text-done", RESULT, true, "")));
        Logs.append(
                store,
                "b-loaded",
                FRIDAY,
                List.of(
                        new BombEvent.Started(
                                "g-other",
                                "english",
                                new Deck(List.of("ox", "cat"), List.of("zebra")),
                                new Position(2, 1, 2, 0, 0, 0),
                                "mine",
                                "b-old",
                                1),
                        new BombEvent.KeyPressed(0, 5, "x", BombKeyOutcome.WRONG),
                        new BombEvent.KeyPressed(1, 6, "T", BombKeyOutcome.RIGHT),
                        new BombEvent.Defused(6, 2, "cat", 1, 4),
                        new BombEvent.KeyPressed(2, 7, "z", BombKeyOutcome.RIGHT),
                        new BombEvent.KeyPressed(3, 8, "pause", BombKeyOutcome.CONTROL)));
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void everyKeyIsARowAndRawLeavesItExact() throws IOException {
        assertThat(table(Dataset.KEYS, null, null, true))
                .containsExactly(
                        "game,kind,player,mode,index,millis,key,expected,outcome,wordIndex,"
                                + "pack,seconds,punctuation,practice,contestCode,attempt,playerId",
                        "t-one,typing,Ada,custom,0,0,-,-,right,0,,,false,true,,,p-ada",
                        "t-one,typing,Ada,custom,1,100,\" \",\" \",right,0,,,false,true,,,p-ada",
                        "t-one,typing,Ada,custom,2,200,\"\"\"\",=,wrong,1,,,false,true,,,p-ada",
                        "t-one,typing,Ada,custom,3,300,backspace,,deleted,1,,,false,true,,,p-ada",
                        "b-loaded,bomb,g-other,loaded,0,5,x,t,wrong,1,english,,,false,,,g-other",
                        "b-loaded,bomb,g-other,loaded,1,6,T,t,right,1,english,,,false,,,g-other",
                        "b-loaded,bomb,g-other,loaded,2,7,z,z,right,2,english,,,false,,,g-other",
                        "b-loaded,bomb,g-other,loaded,3,8,pause,,control,2,english,,,false,,,g-other");
    }

    @Test
    void aSpreadsheetGetsNoFormula() throws IOException {
        assertThat(table(Dataset.KEYS, null, null, false))
                .contains(
                        "t-one,typing,Ada,custom,0,0,'-,'-,right,0,,,false,true,,,p-ada",
                        "t-one,typing,Ada,custom,2,200,\"\"\"\",'=,wrong,1,,,false,true,,,p-ada");
    }

    @Test
    void everyGameIsARowWhetherOrNotItHasEnded() throws IOException {
        assertThat(table(Dataset.GAMES, null, null, true))
                .containsExactly(
                        "game,kind,player,playerId,mode,contest,started,ended,status,reason,ranked,keys,millis,wpm,raw,"
                                + "accuracy,consistency,mistakes,score,right,asked,review,"
                                + "pack,seconds,punctuation,practice,contestCode,attempt,words,private,played",
                        "t-one,typing,Ada,p-ada,custom,,2026-01-05T09:00:00.000Z,2026-01-09T09:00:00.000Z,finished,"
                                + "text-done,true,4,300,61.5,80,75,90.25,1,,1,,clear,,,false,true,,,,false,true",
                        "b-loaded,bomb,g-other,g-other,loaded,,2026-01-09T09:00:00.000Z,,running,,,4,,,,,,,,,,,"
                                + "english,,,false,,,,false,true");
    }

    @Test
    void aVoidedGameIsNotRanked(@TempDir Path folder) throws IOException {
        try (Store own = Store.open(new StoreLocation(folder, null))) {
            var finished = new TypingEvent.Finished("g-x", "text-done", RESULT, true, "");
            var voided = new ReviewEvent.Voided("t-a", "g-x", "operator", "Helped.");
            Logs.append(own, "t-a", MONDAY, List.of(started("g-x"), finished));
            Logs.append(own, ReviewEvent.streamOf("t-a"), FRIDAY, List.of(voided));
            var games = new ByteArrayOutputStream();

            export(own).csv(Dataset.GAMES, new Selection(Instant.MIN, null), true, games);

            assertThat(games.toString(StandardCharsets.UTF_8)).contains(",text-done,false,", ",voided");
        }
    }

    @Test
    void anUntypedAttemptIsARowThatSaysSoAndNamesItsContest(@TempDir Path folder) throws IOException {
        try (Store own = Store.open(new StoreLocation(folder, null))) {
            var settings = new TypingSettings(30, null, true, null, "=english");
            Logs.append(
                    own,
                    "c-a",
                    MONDAY,
                    List.of(
                            new ContestEvent.Created(
                                    "ABCDEF", "Cup", TypingMode.TIMED, settings, 1, null, false, "operator"),
                            new ContestEvent.Joined("p-x"),
                            new ContestEvent.AttemptGranted("p-x", 2, "operator")));
            Logs.append(
                    own,
                    ContestIds.game("c-a", "p-x", 2),
                    MONDAY,
                    List.of(new TypingEvent.Started(
                            "p-x", TypingMode.TIMED, settings, "a", null, false, null, "c-a", null, 1)));
            var games = new ByteArrayOutputStream();

            export(own).csv(Dataset.GAMES, new Selection(Instant.MIN, null), false, games);

            assertThat(games.toString(StandardCharsets.UTF_8))
                    .contains(",timed,c-a,", ",running,")
                    .endsWith(",'=english,30,true,false,ABCDEF,2,,false,false\r\n");
        }
    }

    @Test
    void everyTryAtAQuestionIsARowAndAnAnswerNotYetShownStaysSecret(@TempDir Path folder) throws IOException {
        try (Store own = Store.open(new StoreLocation(folder, null))) {
            var art = new Media("0", "image/png");
            var result = new TriviaResult(List.of(85L, 119L), 1, 5, 1);
            Logs.append(
                    own,
                    "q-a",
                    MONDAY,
                    List.of(
                            new TriviaEvent.Started(
                                    "g-x",
                                    "sums",
                                    new Host(art, art, art),
                                    art,
                                    2,
                                    100,
                                    20,
                                    5,
                                    false,
                                    MONDAY,
                                    List.of(),
                                    1),
                            new TriviaEvent.QuestionAsked(1, "=1+1"),
                            new TriviaEvent.Buzzed(100, 0),
                            new TriviaEvent.BetLocked(200, 0, 10),
                            new TriviaEvent.Answered(300, 0, "-2", false),
                            new TriviaEvent.BetSettled(0, -10, 90),
                            new TriviaEvent.Buzzed(400, 1),
                            new TriviaEvent.BetLocked(500, 1, 20),
                            new TriviaEvent.Answered(600, 1, "two", true),
                            new TriviaEvent.BetSettled(1, 20, 120),
                            new TriviaEvent.AnswerRevealed(1, "two"),
                            new TriviaEvent.NextCalled(700),
                            new TriviaEvent.QuestionAsked(2, "B?"),
                            new TriviaEvent.Buzzed(800, 1),
                            new TriviaEvent.TimedOut(900, 1),
                            new TriviaEvent.BetSettled(1, -1, 119),
                            new TriviaEvent.Passed(950),
                            new TriviaEvent.AnswerRevealed(2, "b"),
                            new TriviaEvent.NextCalled(1000),
                            new TriviaEvent.QuestionAsked(3, "C?"),
                            new TriviaEvent.Buzzed(1100, 0),
                            new TriviaEvent.BetLocked(1200, 0, 5),
                            new TriviaEvent.BetSettled(0, -5, 85),
                            new TriviaEvent.Abandoned("g-x", "left", result, "")));
            var answers = new ByteArrayOutputStream();

            export(own).csv(Dataset.ANSWERS, new Selection(Instant.MIN, null), false, answers);

            String row = "q-a,trivia,g-x,two-player,%s,sums,20,,false,,,g-x";
            assertThat(answers.toString(StandardCharsets.UTF_8).lines())
                    .containsExactly(
                            "\uFEFFgame,kind,player,mode,number,seat,askedMillis,millis,question,answer,expected,outcome,"
                                    + "bet,change,balance,pack,seconds,punctuation,practice,contestCode,attempt,playerId",
                            row.formatted("1,0,0,300,'=1+1,'-2,two,wrong,10,-10,90"),
                            row.formatted("1,1,0,600,'=1+1,two,two,right,20,20,120"),
                            row.formatted("2,1,700,900,B?,,b,timed-out,,-1,119"),
                            row.formatted("2,,700,950,B?,,b,passed,,,"),
                            row.formatted("3,0,1000,,C?,,,forfeited,5,-5,85"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        ",, t-one b-loaded, 13",
        ", ADA, t-one, 7",
        "2026-01-09,, b-loaded, 7",
        "2026-01-09T09:00,, b-loaded, 7",
        "2026-01-09T10:00+01:00, ada, '', 1",
        "2026-01-09T09:00:00.001Z,, '', 0"
    })
    void sinceAndPlayerNarrowTablesByGameAndTheLogByEvent(String since, String player, String games, int events)
            throws IOException {
        var out = new ByteArrayOutputStream();
        export(store).events(Selection.of(since, player, new AccountDirectory(store.accounts())), out);

        assertThat(out.toString(StandardCharsets.UTF_8).lines()).hasSize(events);
        assertThat(table(Dataset.GAMES, since, player, true).stream()
                        .skip(1)
                        .map(row -> row.split(",")[0])
                        .collect(Collectors.joining(" ")))
                .isEqualTo(games);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yesterday", "2026-02-30", "31/01/2026", "2026-01-31T25:00"})
    void aMomentThatIsNotOneIsRefused(String since) {
        assertThatThrownBy(() -> Selection.of(since, null, new AccountDirectory(store.accounts())))
                .isInstanceOf(BadQuery.class)
                .hasMessageContaining(since);
    }

    @Test
    void aLogOfManyPagesWithAGapComesOutWhole(@TempDir Path folder) throws IOException {
        try (Store large = Store.open(new StoreLocation(folder, null))) {
            for (String game : List.of("t-a", "t-erased", "t-b")) {
                Logs.append(large, game, MONDAY, List.of(started("g-x")));
                Logs.appendKeys(large, game, 5_000);
            }
            large.write(sql ->
                    sql.sql("DELETE FROM events WHERE stream = 't-erased'").update());
            var export = export(large);
            var all = new Selection(Instant.MIN, null);
            var events = new ByteArrayOutputStream();
            var keys = new ByteArrayOutputStream();

            export.events(all, events);
            export.csv(Dataset.KEYS, all, true, keys);

            assertThat(events.toString(StandardCharsets.UTF_8)
                            .lines()
                            .distinct()
                            .count())
                    .isEqualTo(10_002);
            assertThat(keys.toString(StandardCharsets.UTF_8).lines().count()).isEqualTo(10_001);
        }
    }

    @Test
    @SuppressWarnings("deprecation")
    void theReleasedClassesGiveTheSameExport() throws IOException {
        var out = new ByteArrayOutputStream();
        new dev.typeathon.ui.export.Export(store.log(), store.accounts(), new Envelope("school"))
                .table(
                        dev.typeathon.ui.export.Export.Table.KEYS,
                        dev.typeathon.ui.export.Selection.of("2026-01-05", "ada", store.accounts()),
                        true,
                        out);

        assertThat(out.toString(StandardCharsets.UTF_8).lines())
                .hasSize(5)
                .isEqualTo(table(Dataset.KEYS, "2026-01-05", "ada", true));
        assertThatThrownBy(() -> dev.typeathon.ui.export.Selection.of("yesterday", null, store.accounts()))
                .isInstanceOf(Refusal.class);
    }

    private static List<String> table(Dataset table, String since, String player, boolean raw) throws IOException {
        var out = new ByteArrayOutputStream();
        export(store).csv(table, Selection.of(since, player, new AccountDirectory(store.accounts())), raw, out);
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    private static Export export(Store source) {
        return new Export(
                source.log(), new AccountDirectory(source.accounts()), new Envelope("school"), GameRegistry::cellsOf);
    }

    private static TypingEvent started(String player) {
        var settings = new TypingSettings(null, null, false, null, null);
        return new TypingEvent.Started(player, TypingMode.CUSTOM, settings, "- =", null, true, null, null, null, 1);
    }
}
