package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.players.PlayerCommand.ChangePassword;
import dev.typeathon.command.players.PlayerCommand.Enrol;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerCommand.Rename;
import dev.typeathon.command.players.PlayerCommand.SetOrganiser;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.rosters.EnrolledAccount;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LogPage;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.PrivacyEvent;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.Failure;
import dev.typeathon.query.store.ForeignHistory;
import dev.typeathon.query.store.Lineage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.modelling.command.ConcurrencyException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every kind of store does alike. */
abstract class StoreContract {
    private StoreLocation location;

    @AutoClose
    Store store;

    abstract StoreLocation emptyLocation();

    @BeforeEach
    void open() {
        location = emptyLocation();
        store = Store.open(location);
    }

    @Test
    void eventsComeBackAsTheyWentInAfterReopening() {
        append("t-a", 0, start(), key(0, "\"𝄞'"), key(1, "é"));
        String installation = store.installation();
        store.close();
        store = Store.open(location);

        assertThat(store.log().stream("t-a"))
                .extracting(LoggedEvent::event)
                .containsExactly(start(), key(0, "\"𝄞'"), key(1, "é"));
        assertThat(store.log().stream("t-a")).extracting(LoggedEvent::sequence).containsExactly(0L, 1L, 2L);
        assertThat(store.installation()).isEqualTo(installation);
    }

    @Test
    void anEmptyStoreHasNothing() {
        assertThat(store.log().head()).isZero();
        assertThat(store.log().after(0, 10)).isEmpty();
        assertThat(store.log().stream("t-\0")).isEmpty();
        assertThat(store.accounts().named("a\0b")).isEmpty();
    }

    @Test
    void classesAreFoundWithoutReadingTheGamesSinceTheirLastChange() {
        append(
                "t-a",
                0,
                IntStream.range(0, 2_000).mapToObj(index -> key(index, "a")).toArray(DomainEvent[]::new));
        String explain = store.shared() ? "EXPLAIN" : "EXPLAIN QUERY PLAN";

        assertThat(store.sql()
                        .sql(explain + " SELECT * FROM events " + SqlClassLog.CHANGES)
                        .param(1L)
                        .query()
                        .listOfRows()
                        .toString())
                .contains("class_changes");
    }

    @Test
    void outcomesLeaveKeysOut() {
        append("t-a", 0, start(), key(0, "a"));
        append("t-b", 0, start());

        assertThat(store.log().outcomesBetween(0, store.log().head()))
                .extracting(LoggedEvent::id)
                .containsExactly("t-a.0", "t-b.0");
        assertThat(store.log().outcomesOf("t-a")).extracting(LoggedEvent::event).containsExactly(start());
    }

    @Test
    void anAppendThatConflictsFailsAloneAndWhole() {
        append("t-taken", 1, key(0, "a"));

        List<CompletableFuture<Void>> appends = IntStream.range(0, 40)
                .mapToObj(number ->
                        inThread(() -> append(number == 20 ? "t-taken" : "t-" + number, 0, start(), key(0, "b"))))
                .toList();

        assertThatThrownBy(() -> appends.get(20).join()).hasCauseInstanceOf(ConcurrencyException.class);
        appends.stream().filter(append -> append != appends.get(20)).forEach(CompletableFuture::join);
        assertThat(store.log().stream("t-taken")).hasSize(1);
        assertThat(store.log().after(0, 1_000)).hasSize(1 + 39 * 2);
    }

    @Test
    void aReaderMissesNothingWhileTwoNodesAppend() {
        try (Store other = Store.open(location)) {
            var writers = CompletableFuture.allOf(IntStream.range(0, 8)
                    .mapToObj(number -> inThread(() -> IntStream.range(0, 25)
                            .forEach(index ->
                                    append(number % 2 == 0 ? store : other, "t-" + number, index, key(index, "a")))))
                    .toArray(CompletableFuture[]::new));
            var seen = new ArrayList<LoggedEvent>();
            for (boolean last = false; !last; ) {
                last = writers.isDone();
                seen.addAll(store.log()
                        .after(seen.isEmpty() ? 0 : seen.get(seen.size() - 1).position(), 1_000));
            }

            writers.join();
            assertThat(seen).hasSize(200);
        }
    }

    @Test
    void aTakenNameUndoesTheWholeRegistration() {
        Commands commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        commands.send(new Register("p-1", new PlayerName("Ada"), "first"));

        assertThatThrownBy(() -> commands.send(new Register("p-2", new PlayerName("ADA"), "second")))
                .isInstanceOf(Refusal.class)
                .hasMessage("The name ADA is taken.");
        assertThat(store.log().stream("p-2")).isEmpty();
        assertThat(store.accounts().named("ada").orElseThrow().passwordHash()).isEqualTo("first");
    }

    @Test
    void commandsSentTogetherAreOneCommitWithTheirSideRows() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        commands.send(new Register("p-1", new PlayerName("Ada"), "first"));
        var appends = new ArrayList<Integer>();
        store.events().subscribe(events -> appends.add(events.size()));

        commands.sendTogether(
                List.of(new Register("p-2", new PlayerName("Bo"), "second"), new SetOrganiser("p-1", true)));

        assertThat(appends).containsExactly(2);
        assertThat(store.accounts().named("Bo").orElseThrow().passwordHash()).isEqualTo("second");
        assertThat(store.accounts().anyOrganiser()).isTrue();
    }

    @Test
    void aRefusedNicknameJoinLeavesNoAccount() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        var nicknames = new NicknameJoin(commands, store.accounts());

        assertThatThrownBy(() -> nicknames.join("Ada", player -> new SetOrganiser("p-nobody", true)))
                .hasMessageContaining("There is no p-nobody");

        assertThat(store.log().head()).isZero();
        assertThat(store.accounts().named("Ada")).isEmpty();
    }

    @Test
    void aTakenNicknameUndoesTheJoinInMemoryToo() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        var nicknames = new NicknameJoin(commands, store.accounts());
        commands.send(new Register("p-1", new PlayerName("Ada"), "first"));

        assertThatThrownBy(() -> nicknames.join("ada", player -> new SetOrganiser("p-1", true)))
                .hasMessage("The name ada is taken.");
        assertThat(store.accounts().anyOrganiser()).isFalse();

        Account joined = nicknames.join("Bo", player -> new SetOrganiser("p-1", true));
        assertThat(joined.passwordHash()).isEmpty();
        assertThat(store.accounts().anyOrganiser()).isTrue();
    }

    @Test
    void anEnrolledAccountIsKnownByItsFirstNameUntilItIsErased() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        var enrolled = new SqlEnrolledAccounts(store);
        commands.send(new Register("p-1", new PlayerName("Ada"), "own"));
        commands.send(new Enrol("p-2", new PlayerName("Old"), "From Release One", "once"));
        commands.sendTogether(
                List.of(new Enrol("p-3", new PlayerName("Alan"), "", "slip")),
                () -> enrolled.noteSlipWithCommand("p-3", "p-1", "slip"));
        commands.send(new Rename("p-3", new PlayerName("Prof")));

        var unnoted = new EnrolledAccount("p-2", "Old", "", "");
        assertThat(enrolled.all())
                .containsExactlyInAnyOrder(unnoted, new EnrolledAccount("p-3", "Alan", "p-1", "slip"));

        commands.send(new Erase(Actor.of("p-3")));
        assertThat(enrolled.all()).containsExactly(unnoted);
    }

    @Test
    void aNewPasswordEndsTheTokens() {
        Commands commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        commands.send(new Register("p-1", new PlayerName("Ada"), "first"));
        Account checked = store.accounts().withId("p-1").orElseThrow();
        store.accounts().addToken(checked, "token");
        assertThat(store.accounts().withToken("token")).isPresent();

        commands.send(new ChangePassword("p-1", "first", "second"));

        assertThat(store.accounts().withToken("token")).isEmpty();
        assertThatThrownBy(() -> store.accounts().addToken(checked, "late")).hasMessageContaining("just been changed");
        assertThat(store.accounts().withToken("late")).isEmpty();
    }

    @Test
    void aPasswordProvedBeforeAResetCannotUndoIt() {
        Commands commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        commands.send(new Register("p-1", new PlayerName("Ada"), "leaked"));
        commands.send(new PlayerCommand.ResetPassword("p-1", "reset"));

        assertThatThrownBy(() -> commands.send(new ChangePassword("p-1", "leaked", "thief's")))
                .hasMessageContaining("just been changed");

        assertThat(store.accounts().named("Ada").orElseThrow().passwordHash()).isEqualTo("reset");
        assertThat(store.log().stream("p-1")).hasSize(2);
    }

    @Test
    void readModelsTellErasureFromALogThatLostItsEnd() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        append("t-other", 0, start("p-2"));
        commands.send(new Register("p-1", new PlayerName("Ada"), "first"));
        append("t-own", 0, start());
        append("t-own", 1, key(0, "a"));
        EventLog log = store.log();
        long head = log.head();
        Lineage read = Lineage.NONE.followedBy(new LogPage(0, head, head, log.outcomesBetween(0, head)), log);

        commands.send(new Erase(Actor.of("p-1")));
        new SqlRoll(store).finishErasures();

        assertThat(log.lastUpTo(head)).map(LoggedEvent::stream).contains("t-other");
        assertThatCode(() -> read.mustLieIn(log)).doesNotThrowAnyException();
        store.write(
                sql -> sql.sql("DELETE FROM events WHERE stream = 't-other'").update());
        assertThatThrownBy(() -> read.mustLieIn(log)).isInstanceOf(ForeignHistory.class);
    }

    @Test
    void aPlayerWhoClaimedAnErasedGuestCanBeErased() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        append("t-guest", 0, start("g-1"));

        for (String player : List.of("p-1", "p-2")) {
            commands.send(new Register(player, new PlayerName("Ada"), "first"));
            commands.send(new PlayerCommand.ClaimGuest(player, "g-1"));
            commands.send(new Erase(new Actor(player, Set.of("g-1"))));
        }

        assertThat(store.accounts().named("Ada")).isEmpty();
    }

    @Test
    void erasureRefusesAppendsAtOnceAndGoesOnAfterACrash() {
        var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
        commands.send(new Register("p-1", new PlayerName("Ada"), "first"));
        commands.send(new PlayerCommand.ClaimGuest("p-1", "g-1"));
        append("t-own", 0, start());
        append("t-guest", 0, start("g-1"));
        append(GameHidden.streamOf("t-guest"), 0, new PrivacyEvent.Hidden("t-guest", "g-1"));
        append("t-other", 0, start("p-2"));
        append("s-own", 0, bombSave("p-1"));
        append("s-guest", 0, bombSave("g-1"));

        commands.send(new Erase(new Actor("p-1", Set.of("g-1"))));

        assertThat(store.accounts().withId("p-1")).isEmpty();
        assertThatThrownBy(() -> append("t-own", 1, key(0, "a"))).hasMessageContaining("erased");
        store.close();
        store = Store.open(location);
        new SqlRoll(store).finishErasures();
        assertThatThrownBy(() -> append("t-guest", 1, key(0, "a"))).hasMessageContaining("erased");
        assertThatThrownBy(() -> append("t-new", 0, start("g-1"))).hasMessageContaining("erased");
        assertThat(store.log().after(0, 10))
                .extracting(LoggedEvent::event)
                .containsExactly(start("p-2"), new PlayerEvent.Erased("p-1", List.of("g-1")));
    }

    @Test
    void aStoreOfANewerReleaseIsRefusedUntouched() {
        store.write(sql -> sql.sql("""
                INSERT INTO flyway_schema_history
                (installed_rank, version, description, type, script, installed_by, execution_time, success)
                VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 'test', 0, TRUE)""").update());
        List<Map<String, Object>> before =
                store.sql().sql("SELECT * FROM flyway_schema_history").query().listOfRows();

        assertThatThrownBy(() -> Store.open(location))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("newer release");
        assertThat(store.sql()
                        .sql("SELECT * FROM flyway_schema_history")
                        .query()
                        .listOfRows())
                .isEqualTo(before);
    }

    private void append(String stream, int first, DomainEvent... events) {
        append(store, stream, first, events);
    }

    private static void append(Store to, String stream, int first, DomainEvent... events) {
        to.events()
                .publish(IntStream.range(0, events.length)
                        .mapToObj(index -> new GenericDomainEventMessage<>("t", stream, first + index, events[index]))
                        .toList());
    }

    private static CompletableFuture<Void> inThread(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }

    private static Started start() {
        return start("p-1");
    }

    private static Started start(String player) {
        var settings = new TypingSettings(null, 10, false, null, null);
        return new Started(player, TypingMode.WORDS, settings, "the cat", null, false, null, null, null, 1);
    }

    private static SaveShelved bombSave(String player) {
        return new SaveShelved(player, "slot", "b-1", "english", new Deck(List.of(), List.of("cat")), Position.START);
    }

    private static KeyPressed key(int index, String key) {
        return new KeyPressed(index, index * 100L, key, "t", 0, KeyOutcome.WRONG);
    }
}
