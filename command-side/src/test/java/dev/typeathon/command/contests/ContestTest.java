package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Admit;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.contests.ContestCommand.Join;
import dev.typeathon.command.contests.ContestCommand.StartRound;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Random;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContestTest {
    private static final Instant NOW = Instant.parse("2026-03-02T10:00:00Z");
    private static final String ID = ContestIds.ofCode("cdf347");
    private static final TypingSettings NONE = new TypingSettings(null, null, false, null, null);
    private static final Create CREATE = new Create(
            "CDF347",
            new ContestPlan("Cup", new TextRequest("custom", null, null, null, null, null, "the cat"), 1, null, true),
            "operator");
    private static final Created CREATED =
            new Created("CDF347", "Cup", TypingMode.CUSTOM, NONE, 1, null, true, "operator");
    private static final TextDrawn TEXT = new TextDrawn(1, "the cat", null);
    private static final Joined JOINED = new Joined("p-ada");
    private static final RoundStarted ROUND = new RoundStarted(1, NOW.plusSeconds(5), NOW.plusSeconds(27), "operator");

    private final AggregateTestFixture<Contest> fixture = new AggregateTestFixture<>(Contest.class);

    @BeforeEach
    void provideResources() {
        // The fixture compares fields by reflection, which the JDK's own classes do not allow.
        fixture.setReportIllegalStateChange(false);
        fixture.registerInjectableResource(Clock.fixed(NOW, ZoneOffset.UTC));
        fixture.registerInjectableResource(new Random(1));
        fixture.registerInjectableResource(Library.shipped());
    }

    @Test
    void creatingAContestFixesItsTexts() {
        fixture.givenNoPriorActivity().when(CREATE).expectEvents(CREATED, TEXT);
    }

    @Test
    void aCodeIsTakenOnce() {
        fixture.given(CREATED, TEXT).when(CREATE).expectException(Refusal.class).expectNoEvents();
    }

    @Test
    void joiningAgainChangesNothing() {
        fixture.given(CREATED, TEXT, JOINED)
                .when(new Join(ID, "p-ada"))
                .expectSuccessfulHandlerExecution()
                .expectNoEvents();
    }

    @Test
    void aRoundBeginsWithACountdown() {
        fixture.given(CREATED, TEXT, JOINED)
                .when(new StartRound(ID, 1, "operator"))
                .expectEvents(ROUND);
    }

    @Test
    void twoOrganisersStartOneRound() {
        fixture.given(CREATED, TEXT, JOINED, ROUND)
                .when(new StartRound(ID, 1, "p-bo"))
                .expectExceptionMessage("The next round is round 2.");
    }

    @Test
    void anAdmissionRecordsNothingAndNamesTheGame() {
        var exercise = Exercise.of(TypingMode.CUSTOM, NONE, "the cat", null);
        fixture.given(CREATED, TEXT, JOINED, ROUND)
                .when(new Admit(ID, "p-ada", 1))
                .expectNoEvents()
                .expectResultMessagePayload(
                        new StartTyping(ContestIds.game(ID, "p-ada", 1), "p-ada", exercise, ID, ROUND.signal()));
    }

    @Test
    void aContestClosesOnce() {
        fixture.given(CREATED, TEXT, new Closed("operator"))
                .when(new Close(ID, "p-bo"))
                .expectSuccessfulHandlerExecution()
                .expectNoEvents();
    }
}
