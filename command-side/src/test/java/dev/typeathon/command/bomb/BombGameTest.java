package dev.typeathon.command.bomb;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.events.bomb.BombEvent.Finished;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.TestExecutor;
import org.axonframework.test.matchers.Matchers;
import org.junit.jupiter.api.Test;

class BombGameTest {
    private static final String GAME = "b-1";
    private static final Actor PLAYER = Actor.of("p-1");

    @Test
    void aNewGameDropsItsFirstBombAtOnce() {
        fixture(0)
                .givenNoPriorActivity()
                .when(new BombCommand.Start(GAME, PLAYER.id(), null))
                .expectEvents(Play.dealt(1).events.toArray());
    }

    @Test
    void anotherPlayerCanNeitherPlayNorSave() {
        Actor other = Actor.of("p-2");
        for (Object command : List.of(
                new PressKeys(GAME, other, new KeyBatch(0, List.of(new Key(0, "c")), null)),
                new BombCommand.Save(GAME, other, new SaveName("mine"), 0),
                new AbandonGame(GAME, other))) {
            gameAged(0)
                    .when(command)
                    .expectExceptionMessage("This game is another player's.")
                    .expectNoEvents();
        }
    }

    @Test
    void theClockCannotRunAheadOfTheServer() {
        gameAged(0)
                .when(new PressKeys(GAME, PLAYER, new KeyBatch(0, List.of(), 7_000L)))
                .expectException(Refusal.class)
                .expectNoEvents();
    }

    @Test
    void aGamePlayedFasterThanAHandCanIsFlaggedBeforeItsEnd() {
        List<Key> keys = Play.with("cat").defuse(20).round.record().keys();

        gameAged(600)
                .when(new PressKeys(GAME, PLAYER, new KeyBatch(0, keys, 10_000L)))
                .expectEventsMatching(Matchers.sequenceOf(
                        Matchers.<EventMessage<?>>matches(event -> event.getPayload() instanceof Flagged),
                        Matchers.<EventMessage<?>>matches(event -> event.getPayload() instanceof Finished)));
    }

    private static TestExecutor<BombGame> gameAged(int seconds) {
        return fixture(seconds).given(Play.with("cat").events);
    }

    /** The fixture stamps its given events with its own time, so the server's clock is set from that. */
    private static AggregateTestFixture<BombGame> fixture(int secondsLater) {
        var fixture = new AggregateTestFixture<>(BombGame.class);
        Uptime always = () -> Instant.EPOCH;
        fixture.registerInjectableResource(Clock.fixed(fixture.currentTime().plusSeconds(secondsLater), ZoneOffset.UTC))
                .registerInjectableResource(Library.shipped())
                .registerInjectableResource(new Random(1))
                .registerInjectableResource(always);
        fixture.setReportIllegalStateChange(false);
        return fixture;
    }
}
