package dev.typeathon.command.contests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptGranted;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContestRulesTest {
    private static final Instant NOW = Instant.parse("2026-03-02T10:00:00Z");
    private static final Window OPEN = new Window(NOW, NOW.plusSeconds(600));
    private static final TextRequest TIMED = TextRequest.timed(30);

    private final Draw draw = new Draw(Library.shipped(), new Random(1));
    private ContestRules rules;

    @Test
    void everyoneGetsTheSameTextForTheSameAttemptAndAnotherForTheNext() {
        create(TIMED, 2, OPEN, "ada", "bo");

        assertThat(text("ada", 1)).isEqualTo(text("bo", 1)).isNotEqualTo(text("ada", 2));
        assertThat(text("ada", 2)).isEqualTo(text("bo", 2));
    }

    @Test
    void anAttemptIsAlwaysTheSameGameAndNoOtherAttemptIs() {
        create(TIMED, 2, OPEN, "ada", "bo");

        assertThat(admit("ada", 1, NOW).stream())
                .isEqualTo(admit("ada", 1, NOW.plusSeconds(9)).stream())
                .isNotIn(admit("ada", 2, NOW).stream(), admit("bo", 1, NOW).stream());
    }

    @Test
    void quotesAreAllOfOneLengthAndNoneComesTwice() {
        create(new TextRequest("quote", null, null, null, "short", null, null), 10, OPEN, "ada");

        assertThat(IntStream.rangeClosed(1, 10).mapToObj(attempt -> text("ada", attempt)))
                .doesNotHaveDuplicates()
                .allMatch(text -> text.length() <= 100);
    }

    @Test
    void attemptsBeginOnlyInsideTheWindow() {
        create(TIMED, 1, new Window(NOW.plusSeconds(60), NOW.plusSeconds(120)), "ada");

        assertThatThrownBy(() -> admit("ada", 1, NOW.plusSeconds(59))).hasMessageContaining("not opened");
        assertThat(admit("ada", 1, NOW.plusSeconds(60)).signal()).isNull();
        assertThatThrownBy(() -> admit("ada", 1, NOW.plusSeconds(120))).hasMessageContaining("closed");
        assertThatThrownBy(() -> rules.join("bo", NOW.plusSeconds(120))).hasMessageContaining("closed");
    }

    @Test
    void aGrantIsForOnePlayerAndASecondGrantSharesItsText() {
        create(TIMED, 1, OPEN, "ada", "bo");
        apply(rules.grant("ada", "operator", draw, NOW));

        assertThatThrownBy(() -> admit("bo", 2, NOW)).hasMessageContaining("no attempt left");
        apply(rules.grant("bo", "operator", draw, NOW));
        assertThat(text("bo", 2)).isEqualTo(text("ada", 2)).isNotEqualTo(text("ada", 1));
    }

    @Test
    void aRaceHandsOutItsTextOnlyFromItsCountdownToItsDeadline() {
        create(TIMED, 2, null, "ada", "bo");
        assertThatThrownBy(() -> admit("ada", 1, NOW)).hasMessageContaining("not being run");

        apply(rules.startRound(1, "operator", NOW));

        assertThat(admit("ada", 1, NOW).signal())
                .isEqualTo(admit("bo", 1, NOW.plusSeconds(49)).signal())
                .isEqualTo(NOW.plusSeconds(5));
        assertThatThrownBy(() -> admit("ada", 2, NOW)).hasMessageContaining("not being run");
        assertThatThrownBy(() -> admit("bo", 1, NOW.plusSeconds(50))).hasMessageContaining("not being run");
    }

    @Test
    void aRoundThatWasStoppedAdmitsNobody() {
        create(TIMED, 1, null, "ada");
        apply(rules.startRound(1, "operator", NOW));
        apply(rules.stopRound(1, "operator"));

        assertThatThrownBy(() -> admit("ada", 1, NOW)).hasMessageContaining("not being run");
    }

    @Test
    void aGrantInARaceIsForARoundThatIsStillToCome() {
        create(TIMED, 1, null, "ada", "bo");
        apply(rules.startRound(1, "operator", NOW));
        apply(List.of(new RoundEnded(1, NOW, EndReason.DEADLINE)));
        assertThatThrownBy(() -> rules.startRound(2, "operator", NOW)).hasMessageContaining("Every round");
        apply(rules.grant("ada", "operator", draw, NOW));
        apply(rules.startRound(2, "operator", NOW));

        assertThat(rules.grant("bo", "operator", draw, NOW)).endsWith(new AttemptGranted("bo", 3, "operator"));
    }

    @Test
    void aContestHasLimits() {
        create(
                TIMED,
                1,
                OPEN,
                IntStream.range(0, ContestRules.MOST_PLAYERS)
                        .mapToObj(n -> "p" + n)
                        .toArray(String[]::new));
        for (int attempt = 2; attempt <= ContestRules.MOST_TEXTS; attempt++) {
            apply(rules.grant("p0", "operator", draw, NOW));
        }

        assertThatThrownBy(() -> rules.join("ada", NOW)).hasMessageContaining("full");
        assertThatThrownBy(() -> rules.grant("p0", "operator", draw, NOW)).hasMessageContaining("at most 30");
    }

    @Test
    void aPlanThatCannotBeRunIsRefused() {
        var correction = new TextRequest("correction", 30, null, null, null, null, null);

        assertThatThrownBy(() -> new ContestPlan(" \0\n", TIMED, 1, null, false))
                .hasMessageContaining("name");
        assertThatThrownBy(() -> create(TIMED, 0, null)).hasMessageContaining("1 to 10");
        assertThatThrownBy(() -> create(correction, 1, null)).hasMessageContaining("cannot be a contest");
        assertThatThrownBy(() -> create(TIMED, 1, new Window(NOW, NOW))).hasMessageContaining("after it opens");
        assertThatThrownBy(() -> create(TIMED, 1, new Window(NOW.minusSeconds(9), NOW)))
                .hasMessageContaining("closed already");
        assertThatThrownBy(() -> create(TIMED, 1, new Window(NOW, Instant.MAX))).hasMessageContaining("within a year");
    }

    private void create(TextRequest text, int attempts, Window window, String... players) {
        var plan = new ContestPlan("Cup", text, attempts, window, false);
        List<ContestEvent> events = ContestRules.create(new Create("CDF347", plan, "operator"), draw, NOW);
        rules = new ContestRules((Created) events.get(0));
        apply(events);
        Stream.of(players).forEach(player -> apply(rules.join(player, NOW)));
    }

    private void apply(List<ContestEvent> events) {
        events.forEach(event -> rules.evolve(event, NOW));
    }

    private StartTyping admit(String player, int attempt, Instant now) {
        return new AttemptRules(rules).admit(player, attempt, now);
    }

    private String text(String player, int attempt) {
        return admit(player, attempt, NOW).exercise().text();
    }
}
