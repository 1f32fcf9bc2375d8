package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Admit;
import dev.typeathon.command.contests.ContestCommand.Close;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.contests.ContestCommand.Join;
import dev.typeathon.command.contests.ContestCommand.Settle;
import dev.typeathon.command.contests.ContestCommand.StartRound;
import dev.typeathon.command.typing.Exercise;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.AttemptCutOff;
import dev.typeathon.events.contests.ContestEvent.AttemptJudged;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.KeysAwaited;
import dev.typeathon.events.contests.ContestEvent.PlayerPlaced;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Score;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.TypingSettings;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.matchers.Matchers;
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

    private final List<LoggedEvent> games = new ArrayList<>();

    @BeforeEach
    void provideResources() {
        // The fixture compares fields by reflection, which the JDK's own classes do not allow.
        fixture.setReportIllegalStateChange(false);
        fixture.registerInjectableResource(Clock.fixed(NOW, ZoneOffset.UTC));
        fixture.registerInjectableResource(new Random(1));
        fixture.registerInjectableResource(Library.shipped());
        fixture.registerInjectableResource(new Evidence(new Games(), () -> Instant.EPOCH));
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
                .expectEvents(ROUND, new KeysAwaited(1, ROUND.deadline()));
    }

    @Test
    void theWholeResultOfAStopIsRecordedAtOnce() {
        played("p-ada", 1, NOW);
        games.add(logged(ContestIds.game(ID, "p-bo", 1), NOW, started("p-bo")));
        var score = new Score(60, 100, NOW, 2);

        fixture.given(CREATED, TEXT, JOINED, new Joined("p-bo"), ROUND, new RoundStopped(1, "operator"))
                .when(new Settle(ID, Set.of()))
                .expectEvents(
                        new AttemptJudged("p-ada", 1, Ruling.COUNTED, score, 1),
                        new PlayerPlaced("p-ada", 1, 1),
                        new AttemptJudged("p-bo", 1, Ruling.RUNNING, null, null),
                        new RoundEnded(1, NOW, EndReason.ROUND_STOPPED),
                        new AttemptCutOff("p-bo", 1, NOW, EndReason.ROUND_STOPPED),
                        new Decided(List.of(new AttemptId("p-ada", 1))));
    }

    @Test
    void inARaceOfTheFirstReleaseAResultThatCameAfterTheDeadlineKeepsItsPlace() {
        Instant then = NOW.minusSeconds(3_600);
        played("p-ada", 1, then.plusSeconds(300));

        fixture.given(CREATED, TEXT, JOINED, new RoundStarted(1, then, then.plusSeconds(22), "operator"))
                .when(new Settle(ID, null))
                .expectEventsMatching(Matchers.payloadsMatching(
                        Matchers.listWithAllOf(Matchers.deepEquals(new Decided(List.of(new AttemptId("p-ada", 1)))))));
    }

    @Test
    void inAWindowOfTheFirstReleaseAResultThatWasLateStaysLate() {
        Instant closes = NOW.minusSeconds(3_600);
        var window = new Window(closes.minusSeconds(600), closes);
        played("p-ada", 1, closes.plusSeconds(121));

        fixture.given(new Created("CDF347", "Cup", TypingMode.CUSTOM, NONE, 1, window, true, "operator"), TEXT, JOINED)
                .when(new Settle(ID, null))
                .expectEvents(
                        new AttemptJudged(
                                "p-ada", 1, Ruling.LATE, new Score(60, 100, closes.plusSeconds(121), 2), null),
                        new RoundEnded(Results.WINDOW, NOW, EndReason.ALL_FINISHED),
                        new Decided(List.of()));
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
        fixture.given(CREATED, TEXT, new Closed("operator"), new Decided(List.of()))
                .when(new Close(ID, "p-bo"))
                .expectSuccessfulHandlerExecution()
                .expectNoEvents();
    }

    private void played(String player, int attempt, Instant stored) {
        String game = ContestIds.game(ID, player, attempt);
        var result = new TypingResult(true, 1_400, 60, 60, 100, 0, 0, 2, List.of(), List.of());
        games.add(logged(game, stored, started(player)));
        games.add(logged(game, stored, new Finished(player, "text-done", result, false, "a digest")));
    }

    private static Started started(String player) {
        return new Started(player, TypingMode.CUSTOM, NONE, "the cat", null, true, null, ID, null, 1);
    }

    private LoggedEvent logged(String stream, Instant time, DomainEvent event) {
        return new LoggedEvent(games.size() + 1, stream, 0, time, event);
    }

    private final class Games implements EventLog {
        @Override
        public List<LoggedEvent> stream(String id) {
            return games.stream().filter(logged -> logged.stream().equals(id)).toList();
        }

        @Override
        public List<LoggedEvent> after(long position, int limit) {
            throw new UnsupportedOperationException("A contest never scans the log.");
        }

        @Override
        public List<LoggedEvent> outcomesBetween(long after, long upTo) {
            return after(after, 0);
        }

        @Override
        public long head() {
            return games.size();
        }
    }
}
