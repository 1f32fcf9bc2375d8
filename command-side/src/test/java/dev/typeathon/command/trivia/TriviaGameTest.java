package dev.typeathon.command.trivia;

import dev.typeathon.command.Actor;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.BetLocked;
import dev.typeathon.events.trivia.TriviaEvent.BetSettled;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TriviaGameTest {
    private static final Actor ADA = Actor.of("p-ada");

    private final AggregateTestFixture<TriviaGame> fixture = new AggregateTestFixture<>(TriviaGame.class);
    private final Quiz quiz = Quiz.of(Quiz.TYPED, 1, 10);

    @BeforeEach
    void provideResourcesFourSecondsIntoTheGame() {
        // The fixture compares fields by reflection, which the JDK's own classes do not allow.
        fixture.setReportIllegalStateChange(false);
        fixture.registerInjectableResource(Clock.fixed(Quiz.START.plusSeconds(4), ZoneOffset.UTC));
        fixture.registerInjectableResource(new Random(1));
        fixture.registerInjectableResource(Library.shipped());
    }

    @Test
    void aMoveIsTimedByTheServerAndNeedsNoPack() {
        fixture.given(quiz.events)
                .when(new MakeMove(Quiz.ID, ADA, 0, new Move.Bet(70)))
                .expectEvents(new BetLocked(4_000, 0, 70));
    }

    @Test
    void aMoveWithAnOldTurnChangesNothing() {
        fixture.given(quiz.bet(70).events)
                .when(new MakeMove(Quiz.ID, ADA, 0, new Move.Bet(900)))
                .expectSuccessfulHandlerExecution()
                .expectNoEvents();
    }

    @Test
    void anotherPlayerCannotMove() {
        fixture.given(quiz.events)
                .when(new MakeMove(Quiz.ID, Actor.of("p-bo"), 0, new Move.Stop()))
                .expectExceptionMessage("This game is another player's.");
    }

    @Test
    void aSilentGameLosesItsBet() {
        List<TriviaEvent> before = List.copyOf(quiz.bet(70).events);
        List<TriviaEvent> after = quiz.abandon().events;

        fixture.given(before)
                .when(new AbandonGame(Quiz.ID, null))
                .expectEvents(new BetSettled(0, -70, 930), after.get(after.size() - 1));
    }
}
