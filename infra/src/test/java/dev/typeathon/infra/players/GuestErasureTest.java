package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.GuestErasure;
import dev.typeathon.command.players.Guests;
import dev.typeathon.command.players.PlayerCommand.ClaimGuest;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.typing.PrivacyEvent.Hidden;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.games.Arcade;
import dev.typeathon.infra.store.SqlGuests;
import dev.typeathon.infra.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuestErasureTest {
    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void onlyAGuestWhoIsUnclaimedAndLongGoneIsErased(String engine) {
        try (var arcade = new Arcade(engine)) {
            List.of("g-gone", "g-claimed", "g-back", "p-ada").forEach(player -> play(arcade, player));
            start(arcade, "g-playing");
            String untouched = start(arcade, "g-silent");
            claim(arcade, "g-claimed");
            ageAMonth(arcade);
            play(arcade, "g-back");
            arcade.commands.send(new AbandonGame(untouched, null));
            arcade.store
                    .events()
                    .publish(new GenericDomainEventMessage<>(
                            "h", GameHidden.streamOf(untouched), 0, new Hidden(untouched, "g-silent")));

            erase(arcade.commands, new SqlGuests(arcade.store));
            erase(arcade.commands, new SqlGuests(arcade.store));

            assertThat(erased(arcade)).containsExactly("g-gone", "g-silent");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aClaimOrAGameThatComesFirstByAMomentSavesTheGuest(String engine) {
        try (var arcade = new Arcade(engine)) {
            List.of("g-claimed", "g-back", "g-gone").forEach(guest -> play(arcade, guest));
            ageAMonth(arcade);

            erase(arcade.commands, new Overtaken(arcade.store, () -> claim(arcade, "g-claimed")));
            erase(arcade.commands, new Overtaken(arcade.store, () -> start(arcade, "g-back")));
            erase(arcade.commands, new SqlGuests(arcade.store));

            assertThat(erased(arcade)).containsExactly("g-gone");
        }
    }

    @Test
    void aClaimThatComesSecondBringsNothingBack() {
        try (var arcade = new Arcade("SQLite")) {
            play(arcade, "g-gone");
            ageAMonth(arcade);

            erase(arcade.commands, new SqlGuests(arcade.store));

            claim(arcade, "g-gone");

            assertThat(erased(arcade)).containsExactly("g-gone");
            assertThatThrownBy(() -> start(arcade, "g-gone")).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void aGameInTheSameCommitAsAnErasureDoesNotOutliveItsPlayer() {
        try (var arcade = new Arcade("SQLite")) {
            var both = List.of(new Erase(Actor.of("g-gone")), text("g-gone"));

            assertThatThrownBy(() -> arcade.commands.sendTogether(both)).hasMessage("This player has been erased.");
        }
    }

    @Test
    void twoNodesEraseEachGuestOnce() {
        try (var arcade = new Arcade("PostgreSQL");
                Store other = Store.open(arcade.location)) {
            List<String> guests =
                    IntStream.range(10, 40).mapToObj(number -> "g-" + number).toList();
            guests.forEach(guest -> play(arcade, guest));
            ageAMonth(arcade);

            var there = CompletableFuture.runAsync(
                    () -> erase(AggregateCatalogue.commands(other.events(), true, List.of()), new SqlGuests(other)));
            erase(arcade.commands, new SqlGuests(arcade.store));
            there.join();

            assertThat(erased(arcade)).isEqualTo(guests);
        }
    }

    /** Lets something happen between finding the idle guests and erasing them. */
    private record Overtaken(Store store, Runnable meanwhile) implements Guests {
        @Override
        public List<String> idleSince(Instant moment, int limit) {
            List<String> idle = new SqlGuests(store).idleSince(moment, limit);
            meanwhile.run();
            return idle;
        }

        @Override
        public void requireIdleWithCommand(String guest, Instant moment) {
            new SqlGuests(store).requireIdleWithCommand(guest, moment);
        }

        @Override
        public boolean isErased(String guest) {
            return new SqlGuests(store).isErased(guest);
        }
    }

    private static void erase(Commands commands, Guests guests) {
        new GuestErasure(commands, guests).eraseIdleSince(Instant.now().minus(Duration.ofDays(7)));
    }

    private static List<String> erased(Arcade arcade) {
        return arcade.store.log().after(0, 1_000).stream()
                .flatMap(
                        logged -> logged.event() instanceof Erased erased ? Stream.of(erased.player()) : Stream.empty())
                .sorted()
                .toList();
    }

    private static void ageAMonth(Arcade arcade) {
        arcade.store.write(sql -> sql.sql("UPDATE events SET time = time - ?")
                .param(Duration.ofDays(30).toMillis())
                .update());
    }

    private static void claim(Arcade arcade, String guest) {
        Commands commands = AggregateCatalogue.commands(arcade.store.events(), false, List.of(arcade.store.accounts()));
        commands.send(new Register("p-owner", new PlayerName("Owner"), "hash"));
        commands.send(new ClaimGuest("p-owner", guest));
    }

    private static void play(Arcade arcade, String player) {
        arcade.commands.send(new AbandonGame(start(arcade, player), Actor.of(player)));
    }

    private static String start(Arcade arcade, String player) {
        StartTyping start = text(player);
        arcade.commands.send(start);
        return start.stream();
    }

    private static StartTyping text(String player) {
        var settings = new TypingSettings(null, null, false, null, null);
        return StartTyping.alone(player, Exercise.of(TypingMode.CUSTOM, settings, "the cat", null));
    }
}
