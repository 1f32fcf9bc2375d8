package dev.typeathon.infra.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.events.bomb.ShelfEvent;
import dev.typeathon.events.catalogue.EventCatalogue;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.PrivacyEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.query.export.Dataset;
import dev.typeathon.query.export.Export;
import dev.typeathon.query.export.Redaction;
import dev.typeathon.query.export.Selection;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.ui.export.AccountDirectory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PseudonymousExportTest {
    private static final Instant MONDAY = Instant.parse("2026-01-05T09:00:00Z");
    private static final Instant FRIDAY = Instant.parse("2026-01-09T09:00:00Z");
    private static final TypingSettings SETTINGS = new TypingSettings(null, null, false, null, null);
    private static final Selection ALL = new Selection(Instant.MIN, null, true);

    private Store store;

    @BeforeEach
    void open(@TempDir Path folder) {
        store = Store.open(new StoreLocation(folder, null));
        store.write(sql -> {
            sql.sql("INSERT INTO accounts (id, name, name_key) VALUES ('p-1', 'Lovelace', 'lovelace')")
                    .update();
            sql.sql("INSERT INTO guests (id, player) VALUES ('g-1', 'p-1')").update();
        });
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void noNameIsLeftWhereverItWasWritten() throws IOException {
        var deck = new Deck(List.of("ox"), List.of("zebra"));
        var position = new Position(0, 0, 0, 0, 0, 0);
        append("p-1", new PlayerEvent.Registered("p-1", "Byron"), new PlayerEvent.Renamed("p-1", "Lovelace"));
        play("t-a", "p-1", TypingMode.WORDS, null, "common", MONDAY);
        append(
                ReviewEvent.streamOf("t-a"),
                new ReviewEvent.Accepted("t-a", "p-1", "operator", "I watched Lovelace."),
                new ReviewEvent.Voided("t-a", "p-1", "operator", "Byron helped."),
                new ReviewEvent.Restored("t-a", "p-1", "operator", "Byron did not."));
        append(
                "c-a",
                new ContestEvent.Created("ABCDEF", "Byron's cup", TypingMode.WORDS, SETTINGS, 1, null, false, "p-1"),
                new ContestEvent.TextDrawn(1, "drawn words", null),
                new ContestEvent.LateResultDecided("p-1", 1, true, "operator", "Lovelace lost the wifi."));
        append(
                "b-a",
                new BombEvent.Started("p-1", "english", deck, position, "Byron 1", "b-old", 1),
                new BombEvent.Saved("Byron 2", position));
        append("s-a", new ShelfEvent.SaveShelved("p-1", "Byron 2", "b-a", "english", deck, position));

        assertThat(everything(ALL)).doesNotContain("Byron", "Lovelace").contains("common", "drawn words");
        assertThat(events(ALL).lines()).hasSameSizeAs(Logs.all(store));
        assertThat(table(Dataset.GAMES, ALL)).contains("t-a,typing,p-1,p-1,words,");
    }

    @Test
    void aTournamentLosesItsNamesAndItsOwnTexts() throws IOException {
        var format = new Format(GameKind.TYPING, "custom", null, null, null, null, null, "Byron's diary", 1, null);
        var stage = new Stage("Byron's heat", format, Admit.ofTeams(List.of("Byron's Owls")));
        append(
                "o-a",
                new TournamentEvent.Created(
                        "ZCDEFH",
                        "Byron's cup",
                        List.of("Byron's Larks", "Byron's Owls"),
                        false,
                        false,
                        List.of(stage),
                        "p-1"));

        assertThat(everything(ALL))
                .doesNotContain("Byron")
                .contains("/tournaments/o-a", "\"admit\":{\"teams\":[\"Team 2\"]}");
    }

    @Test
    void aClassLosesItsNamesCodesAndTexts() throws IOException {
        String group = StreamIds.CLASS + "a";
        String essay = Assignment.idIn(group, 1);
        var targets = new Targets(FRIDAY, 41.5, null);
        var task = new Task("custom", null, null, null, null, null, "Byron's diary", null, null);
        append(
                group,
                new ClassEvent.Created("Byron's class", "FIRSTCODE", "p-1"),
                new ClassEvent.Renamed("Byron's form", "p-1"),
                new ClassEvent.CodeReplaced("NEXTCODE", "p-1"),
                new ClassEvent.AssignmentSet(essay, "Byron's essay", task, targets, "p-1"),
                new ClassEvent.AssignmentAmended(essay, "Byron's poem", targets, "p-1"));

        assertThat(everything(ALL))
                .doesNotContain("Byron", "FIRSTCODE", "NEXTCODE")
                .contains(essay, "41.5");
        assertThat(events(ALL).lines()).hasSize(5);
    }

    @Test
    void aCustomGameKeepsItsFiguresAndLosesItsTextKeysAndMistakes() throws IOException {
        append(
                "c-a",
                new ContestEvent.Created("ABCDEF", "Cup", TypingMode.CUSTOM, SETTINGS, 1, null, false, "p-1"),
                new ContestEvent.TextDrawn(1, "§diary", null));
        play("t-a", "p-1", TypingMode.CUSTOM, null, "§diary", MONDAY);

        assertThat(everything(ALL)).doesNotContain("§", "diary", "key-pressed", "mistake-made");
        assertThat(table(Dataset.GAMES, ALL)).contains(",finished,text-done,false,1,300,61.5,");
        assertThat(gamesWithKeys(ALL)).isEmpty();
        assertThat(events(ALL.pseudonymous(false))).contains("§diary", "key-pressed", "mistake-made");
    }

    @Test
    void aGameHiddenAfterwardsTakesItsRepeatsAndTheirsWithIt() throws IOException {
        play("t-hidden", "p-1", TypingMode.WORDS, null, "§diary", MONDAY);
        play("t-ghost", "g-2", TypingMode.WORDS, "t-hidden", "§diary", FRIDAY);
        play("t-again", "g-3", TypingMode.WORDS, "t-ghost", "§diary", FRIDAY);
        play("t-orphan", "g-3", TypingMode.WORDS, "t-erased", "§diary", FRIDAY);
        play("t-open", "g-3", TypingMode.WORDS, null, "common", FRIDAY);
        play("t-open-again", "g-3", TypingMode.WORDS, "t-open", "common", FRIDAY);
        append(GameHidden.streamOf("t-hidden"), new PrivacyEvent.Hidden("t-hidden", "p-1"));

        for (Selection selection :
                List.of(ALL, new Selection(FRIDAY, null, true), new Selection(Instant.MIN, Set.of("g-3"), true))) {
            assertThat(everything(selection)).doesNotContain("§", "diary");
            assertThat(gamesWithKeys(selection)).containsExactly("t-open", "t-open-again");
        }
        assertThat(table(Dataset.GAMES, ALL).lines().filter(row -> row.endsWith(",true,true")))
                .singleElement()
                .asString()
                .startsWith("t-hidden,");
    }

    @Test
    void aCorrectionGameIsWithheldOnceItsPlayerHasMistypedInAWithheldGame() throws IOException {
        play("t-before", "p-1", TypingMode.CORRECTION, null, "common", MONDAY);
        play("t-custom", "g-1", TypingMode.CUSTOM, null, "§diary", MONDAY);
        play("t-after", "p-1", TypingMode.CORRECTION, null, "§diary", FRIDAY);
        play("t-another", "g-2", TypingMode.CORRECTION, null, "common", FRIDAY);

        assertThat(everything(ALL)).doesNotContain("§", "diary");
        assertThat(gamesWithKeys(ALL)).containsExactly("t-before", "t-another");
    }

    @Test
    void aPrivateGameStaysWithheldIfItIsErasedDuringTheExport() throws IOException {
        play("t-a", "g-2", TypingMode.WORDS, null, "§diary", MONDAY);
        append(GameHidden.streamOf("t-a"), new PrivacyEvent.Hidden("t-a", "g-2"));
        List<LoggedEvent> page = Logs.all(store);
        store.write(sql -> {
            sql.sql("DELETE FROM events").update();
            sql.sql("DELETE FROM streams").update();
        });
        Redaction redaction =
                GameRegistry.cellsOf(GameKind.TYPING).redaction(store.log(), new AccountDirectory(store.accounts()));

        page.forEach(redaction::note);

        assertThat(page.stream()
                        .flatMap(logged -> redaction.redact(logged).stream())
                        .toList())
                .isNotEmpty()
                .asString()
                .doesNotContain("diary");
    }

    /** If a new field can hold a name or a player's own text, have a {@code Redaction} take it out. Then list it here. */
    @Test
    void everyTextFieldOfAnEventHasBeenConsidered() {
        var ids = Set.of("player", "guest", "author", "host", "tournament", "game", "contest", "repeatOf", "savedFrom");
        Stream<String> fields = EventCatalogue.all().stream()
                .flatMap(type -> Stream.of(type.shape().getRecordComponents())
                        .filter(field -> field.getType() == String.class)
                        .map(RecordComponent::getName)
                        .filter(name -> !ids.contains(name))
                        .map(name -> type.name() + "/" + name));

        assertThat(fields).containsExactlyInAnyOrder("""
                bomb.abandoned/reason bomb.abandoned/inputs bomb.defused/code bomb.dropped/code bomb.finished/inputs
                bomb.key-pressed/key bomb.mistake-made/code bomb.mistake-made/expected bomb.mistake-made/typed
                bomb.save-shelved/name bomb.save-shelved/pack bomb.saved/name bomb.started/pack bomb.started/save
                bomb.attempt-started/pack bomb.cut-off/reason bomb.survived/reason bomb.survived/inputs
                contest.bomb-round-created/code contest.bomb-round-created/name contest.bomb-round-created/pack
                content.availability-set/name
                content.edition-saved/name
                content.practice-set/name
                content.published/name content.retired/name contest.created/code contest.created/name
                contest.late-result-decided/reason contest.text-drawn/text contest.text-drawn/source
                contest.renamed/name
                class.created/name class.created/code class.renamed/name class.code-replaced/code
                class.assignment-set/assignment class.assignment-set/name class.assignment-withdrawn/assignment
                class.assignment-amended/assignment class.assignment-amended/name class.allowance-set/assignment
                typing.assigned/assignment
                tournament.created/code tournament.created/name
                tournament.class-entered/classId typing.daily-text-given/day
                guest.named/name
                player.registered/name player.renamed/name
                quiz.answer-accepted/text quiz.answered/text quiz.dealt/code quiz.dealt/name quiz.dealt/pack
                review.accepted/reason review.restored/reason review.voided/reason
                trivia.abandoned/reason trivia.abandoned/inputs trivia.answer-revealed/answer trivia.answered/text
                trivia.finished/reason trivia.finished/inputs trivia.question-asked/text trivia.started/pack
                typing.drill-set/keys typing.lesson-set/layout typing.ladder-climbed/layout typing.ladder-climbed/key
                typing.abandoned/reason typing.abandoned/inputs typing.cut-off/reason typing.finished/reason
                typing.finished/inputs typing.key-pressed/key typing.key-pressed/expected typing.mistake-made/word
                typing.mistake-made/expected typing.mistake-made/typed typing.started/text typing.started/source
                """.strip().split("\\s+"));
    }

    /** A game of one wrong key, in which every field that could give the text away does. */
    private void play(String game, String player, TypingMode mode, String repeatOf, String text, Instant time) {
        String first = text.substring(0, 1);
        var result = new TypingResult(true, 300, 61.5, 80, 75, 90, 1, 1, List.of(text), List.of());
        Logs.append(
                store,
                game,
                time,
                List.of(
                        new TypingEvent.Started(player, mode, SETTINGS, text, text, true, repeatOf, null, null, 1),
                        new TypingEvent.KeyPressed(0, 0, "x", first, 0, KeyOutcome.WRONG),
                        new TypingEvent.MistakeMade(0, 0, text, first, "x"),
                        new TypingEvent.Finished(player, "text-done", result, false, text)));
    }

    private void append(String stream, DomainEvent... events) {
        Logs.append(store, stream, FRIDAY, List.of(events));
    }

    private List<String> gamesWithKeys(Selection selection) throws IOException {
        return table(Dataset.KEYS, selection)
                .lines()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf(',')))
                .toList();
    }

    private String everything(Selection selection) throws IOException {
        var all = new StringBuilder(events(selection));
        for (Dataset dataset : Dataset.values()) {
            all.append(table(dataset, selection));
        }
        return all.toString();
    }

    private String events(Selection selection) throws IOException {
        var out = new ByteArrayOutputStream();
        export().events(selection, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private String table(Dataset dataset, Selection selection) throws IOException {
        var out = new ByteArrayOutputStream();
        export().csv(dataset, selection, true, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private Export export() {
        return new Export(
                store.log(), new AccountDirectory(store.accounts()), new Envelope("school"), GameRegistry::cellsOf);
    }
}
