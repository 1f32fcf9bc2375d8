package dev.typeathon.command.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TournamentPlanTest {
    private static final Format WORDS =
            new Format(GameKind.TYPING, "words", null, null, 10, null, null, null, null, null);
    private static final Stage HEAT = new Stage("Heat", WORDS, null);

    @Test
    void aTournamentHasOneToTwentyStages() {
        assertThat(plan(List.of(), Collections.nCopies(20, HEAT)).stages()).hasSize(20);
        assertThatThrownBy(() -> plan(List.of(), Collections.nCopies(21, HEAT))).hasMessageContaining("1 to 20 stages");
        assertThatThrownBy(() -> plan(List.of(), List.of())).hasMessageContaining("1 to 20 stages");
    }

    @Test
    void teamsAreNamedOnceInAnyLetterCase() {
        assertThatThrownBy(() -> plan(List.of("Owls", " OWLS"), List.of(HEAT))).hasMessageContaining("listed twice");
        assertThatThrownBy(() -> plan(List.of(" "), List.of(HEAT))).hasMessageContaining("A team needs a name");
        assertThatThrownBy(() ->
                        plan(IntStream.range(0, 51).mapToObj(Integer::toString).toList(), List.of(HEAT)))
                .hasMessageContaining("at most 50 teams");
        assertThat(admitting(Admit.ofTeams(List.of("oWLS"))).stages().get(1).admit())
                .isEqualTo(Admit.ofTeams(List.of("Owls")));
    }

    @Test
    void aBadAdmissionIsRefusedWithItsStage() {
        Map.of(
                        Admit.best(3, List.of(2)),
                        "stage 2 is not one",
                        Admit.best(3, List.of(1, 3)),
                        "stage 3 is not one",
                        Admit.best(3, List.of(0)),
                        "stage 0 is not one",
                        Admit.best(3, List.of(1, 1)),
                        "stage 1 twice",
                        Admit.best(3, List.of()),
                        "at least one earlier stage",
                        Admit.best(0, List.of(1)),
                        "1 to 1,000",
                        Admit.ofTeams(List.of("Larks")),
                        "no team \"Larks\"",
                        Admit.ofTeams(List.of()),
                        "at least one team",
                        new Admit(List.of("Owls"), 3, List.of(1)),
                        "either",
                        new Admit(null, 3, null),
                        "either")
                .forEach((admit, cause) -> assertThatThrownBy(() -> admitting(admit))
                        .isInstanceOf(Refusal.class)
                        .hasMessageStartingWith("Stage 2 (Final): ")
                        .hasMessageContaining(cause));
    }

    @Test
    void aStageThatCannotBePlayedIsRefusedAtOnce() {
        var plan = plan(List.of(), List.of(HEAT, new Stage("Bombs", Format.bomb("gone"), null)));

        assertThatThrownBy(() -> created(plan))
                .hasMessageStartingWith("Stage 2 (Bombs): ")
                .hasMessageContaining("gone");
    }

    @Test
    void aSettingThatTheGameIgnoresIsNotStored() {
        var plan = plan(List.of(), List.of(new Stage("Heat", WORDS.withText("unchecked"), null)));

        assertThat(created(plan).toString()).doesNotContain("unchecked").contains("words=10");
    }

    @Test
    void theClassicEveningCanBePlayedWithTheShippedPacks() {
        assertThat(created(TournamentPlan.classicEvening()).stages())
                .extracting(stage -> stage.format().game().label())
                .containsExactly("typing", "bomb", "trivia", "typing");
    }

    private static TournamentPlan admitting(Admit admit) {
        return plan(List.of("Owls"), List.of(HEAT, new Stage("Final", WORDS, admit), HEAT));
    }

    private static TournamentPlan plan(List<String> teams, List<Stage> stages) {
        return new TournamentPlan("Cup", teams, false, false, stages);
    }

    private static Created created(TournamentPlan plan) {
        return plan.creation("ZCDFHJ", "operator", Library.shipped(), new Random(1), Instant.EPOCH);
    }
}
