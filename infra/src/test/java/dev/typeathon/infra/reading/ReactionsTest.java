package dev.typeathon.infra.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.infra.games.Arcade;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.status.ReaderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.Timestamp;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.axonframework.messaging.annotation.SourceId;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReactionsTest {
    private static final String NAME = "witness";
    private static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");

    private final List<Readers> nodes = new ArrayList<>();
    private Arcade arcade;

    @AfterEach
    void stop() {
        nodes.forEach(Readers::stop);
        if (arcade != null) {
            arcade.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aNewReactionGetsAllButKeysFromTheTopAndGoesOnAfterARestart(String engine) {
        arcade = new Arcade(engine);
        rename("p-ann");
        Logs.appendKeys(arcade.store, "t-keys", 30);
        var first = new Witness();
        Readers node = run(first);
        awaitCaughtUp(node);
        node.stop();
        rename("p-bo");

        var second = new Witness();
        awaitCaughtUp(run(second));

        assertThat(first.seen).containsExactly("p-ann");
        assertThat(first.time).isEqualTo(NOON);
        assertThat(second.seen).containsExactly("p-bo");
        assertThat(arcade.store.tokens().position(NAME)).hasValue(32);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aCommandFromAReactionIsStoredWhenItReturnsWhateverBecomesOfTheBatch(String engine) {
        arcade = new Arcade(engine);
        var lastEvents = new CopyOnWriteArrayList<Object>();
        var failed = new AtomicBoolean();
        String game = arcade.typing("th");

        awaitCaughtUp(run(new Abandoning(arcade.commands, stream -> {
            List<LoggedEvent> stored = arcade.store.log().stream(stream);
            lastEvents.add(stored.get(stored.size() - 1).event());
            if (!failed.getAndSet(true)) {
                throw Refusal.conflict("Not now.");
            }
        })));

        assertThat(lastEvents).hasSize(2).allMatch(GameAbandoned.class::isInstance);
        assertThat(arcade.store.log().stream(game))
                .filteredOn(logged -> logged.event() instanceof GameAbandoned)
                .hasSize(1);
    }

    @Test
    void theTokenWaitsForTheEndOfTheBatchAndAFailureIsReportedUntilItIsOver() {
        arcade = new Arcade("SQLite");
        rename("p-ann");
        var witness = new Witness();
        witness.afterBatch = () -> {
            throw new AssertionError("The printer is on fire.");
        };
        Readers node = run(witness);

        await().until(() -> witness.seen.size() > 1);
        assertThat(node.statuses().get(0).lag()).isEqualTo(1);
        assertThat(node.statuses().get(0).fault()).contains("The printer is on fire.");

        witness.afterBatch = () -> {};
        awaitCaughtUp(node);
    }

    @Test
    void aRestartOnSqliteNeedNotWaitForTheClaimsOfTheKilledServer() {
        arcade = new Arcade("SQLite");
        claimAtPosition(arcade.store, 7);

        assertThat(arcade.store.tokens().fetchToken(NAME, 0).position()).hasValue(7);
    }

    @Test
    void anotherNodeGoesOnFromTheTokenOfOneThatWasKilled() {
        arcade = new Arcade("PostgreSQL");
        rename("p-ann");
        assertThat(Readers.runOn(arcade.store)).isFalse();
        claimAtPosition(arcade.store, 1);
        assertThat(Readers.runOn(arcade.store)).isTrue();
        assertThatThrownBy(() -> arcade.store.tokens().fetchToken(NAME, 0))
                .isInstanceOf(UnableToClaimTokenException.class);
        assertThat(arcade.store.writable()).isTrue();
        rename("p-bo");

        var witness = new Witness();
        try (Store other = Store.open(arcade.location)) {
            var node = new Readers(other, List.of(new ReactionSubscriber(witness)));
            nodes.add(node);
            node.start();
            awaitCaughtUp(node);
            rename("p-cy");
            awaitCaughtUp(node);
            node.stop();
        }

        assertThat(witness.seen).containsExactly("p-bo", "p-cy");
        assertThat(Readers.runOn(arcade.store)).isFalse();
    }

    private static void claimAtPosition(Store store, long position) {
        var tokens = store.tokens();
        tokens.initializeTokenSegments(NAME, 1);
        tokens.storeToken(new GlobalSequenceTrackingToken(position), NAME, 0);
    }

    private void rename(String player) {
        Logs.append(arcade.store, player, NOON, List.of(new PlayerEvent.Renamed(player, "someone")));
    }

    private Readers run(Reaction reaction) {
        var node = new Readers(arcade.store, List.of(new ReactionSubscriber(reaction)));
        nodes.add(node);
        node.start();
        return node;
    }

    private static void awaitCaughtUp(Readers node) {
        await().untilAsserted(() -> assertThat(node.statuses()).containsExactly(new ReaderStatus(NAME, 0L, null)));
    }

    private static ConditionFactory await() {
        return Awaitility.await().atMost(Duration.ofMinutes(1));
    }

    static final class Witness implements Reaction {
        final List<String> seen = new CopyOnWriteArrayList<>();
        volatile Instant time;
        volatile Runnable afterBatch = () -> {};

        @Override
        public String name() {
            return NAME;
        }

        @EventHandler
        void on(Object event, @SourceId String stream, @Timestamp Instant stored) {
            seen.add(stream);
            time = stored;
        }

        @Override
        public void afterBatch() {
            afterBatch.run();
        }
    }

    record Abandoning(Commands commands, Consumer<String> afterwards) implements Reaction {
        @Override
        public String name() {
            return NAME;
        }

        @EventHandler
        void on(GameStarted started, @SourceId String game) {
            commands.send(new AbandonGame(game, null));
            afterwards.accept(game);
        }
    }
}
