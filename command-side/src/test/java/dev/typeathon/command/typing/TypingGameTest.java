package dev.typeathon.command.typing;

import static dev.typeathon.command.typing.Playing.keysOf;
import static org.axonframework.test.matchers.Matchers.predicate;

import dev.typeathon.command.Actor;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent.Abandoned;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.FixtureConfiguration;
import org.hamcrest.Matcher;
import org.junit.jupiter.api.Test;

class TypingGameTest {

    private static final String GAME = "t-game";
    private static final Actor ANN = Actor.of("p-ann");
    private static final String TEXT = "the quick brown fox jumps over the lazy dog and runs on";
    private static final Exercise EXERCISE = Playing.exercise(TypingMode.WORDS, TEXT);
    private static final StartTyping START = new StartTyping(GAME, ANN.id(), EXERCISE, null, null);

    private final FixtureConfiguration<TypingGame> fixture = new AggregateTestFixture<>(TypingGame.class)
            .registerInjectableResource(Clock.offset(Clock.systemUTC(), Duration.ofMinutes(1)))
            .registerInjectableResource((Uptime) () -> Instant.EPOCH);

    TypingGameTest() {
        // The fixture compares field by field, which the JDK's collections do not allow.
        fixture.setReportIllegalStateChange(false);
    }

    private static PressKeys press(Actor actor, int from, List<Key> keys) {
        return new PressKeys(GAME, actor, new KeyBatch(from, keys, null));
    }

    private static Matcher<List<EventMessage<?>>> endingWith(Class<?>... types) {
        return predicate(events -> events.stream()
                .skip(Math.max(0, events.size() - types.length))
                .map(EventMessage::getPayloadType)
                .toList()
                .equals(List.of(types)));
    }

    @Test
    void aStartRecordsTheWholeText() {
        fixture.givenNoPriorActivity()
                .when(START)
                .expectEvents(new Started(
                        "p-ann", TypingMode.WORDS, EXERCISE.settings(), TEXT, null, false, null, null, null, 2));
    }

    @Test
    void anIdIsStartedOnce() {
        fixture.givenCommands(START).when(START).expectExceptionMessage("This game has been started already.");
    }

    @Test
    void anOverlappingBatchStoresOnlyItsNewKeys() {
        fixture.givenCommands(START, press(ANN, 0, keysOf("t", 0, 200)))
                .when(press(ANN, 0, keysOf("th", 0, 200)))
                .expectEvents(new KeyPressed(1, 200, "h", "h", 0, KeyOutcome.RIGHT))
                .expectResultMessagePayload(new TypingReceipt(2, GameStatus.RUNNING, null));
    }

    @Test
    void onlyItsPlayerMayTypeOrLeave() {
        fixture.givenCommands(START)
                .when(press(Actor.of("p-bob"), 0, keysOf("t", 0, 200)))
                .expectExceptionMessage("This game is another player's.")
                .expectNoEvents();
    }

    @Test
    void leavingIsRecorded() {
        fixture.givenCommands(START).when(new AbandonGame(GAME, ANN)).expectEventsMatching(endingWith(Abandoned.class));
    }

    @Test
    void aGameThatHasEndedStoresNothingMore() {
        fixture.givenCommands(START, new AbandonGame(GAME, null))
                .when(press(ANN, 7, keysOf("t", 0, 200)))
                .expectNoEvents()
                .expectResultMessagePayload(new TypingReceipt(0, GameStatus.ABANDONED, null));
    }

    @Test
    void aFlagIsRecordedJustBeforeTheEnd() {
        fixture.givenCommands(START)
                .when(press(ANN, 0, keysOf(TEXT, 0, 80)))
                .expectEventsMatching(endingWith(Flagged.class, Finished.class));
    }

    @Test
    void practiceIsNeverFlagged() {
        fixture.givenCommands(new StartTyping(GAME, ANN.id(), Playing.exercise(TypingMode.CUSTOM, TEXT), null, null))
                .when(press(ANN, 0, keysOf(TEXT, 0, 80)))
                .expectEventsMatching(endingWith(KeyPressed.class, Finished.class));
    }
}
