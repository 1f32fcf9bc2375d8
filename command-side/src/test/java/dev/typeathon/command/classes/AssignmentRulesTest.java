package dev.typeathon.command.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.PupilsAdded;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AssignmentRulesTest {
    private static final Instant FRIDAY = Instant.parse("2027-01-15T16:00:00Z");
    private static final Instant MONDAY = FRIDAY.plus(Duration.ofDays(3));
    private static final Task TEN_WORDS = new Task("words", null, null, 10, null, "english", null, null, null);
    private static final Targets USUAL = new Targets(FRIDAY, 30.0, 95.0);
    private static final String ID = "l-1-1";

    private SchoolClass group = new SchoolClass("l-1", new Created("7B", "CODE", "tess"))
            .after(new PupilsAdded(List.of("ada", "bo"), "tess"));

    AssignmentRulesTest() {
        set(1, USUAL);
    }

    @Test
    void targetsHaveLimits() {
        assertThatThrownBy(() -> set(2, new Targets(FRIDAY, 301.0, null))).hasMessageContaining("0 to 300");
        assertThatThrownBy(() -> set(2, new Targets(FRIDAY, Double.NaN, null))).hasMessageContaining("0 to 300");
        assertThatThrownBy(() -> set(2, new Targets(FRIDAY, null, -1.0))).hasMessageContaining("0 to 100");
        assertThatThrownBy(() -> set(2, new Targets(Instant.EPOCH, null, null))).hasMessageContaining("2000 to 2199");
    }

    @Test
    void aFullClassTakesAnotherOnceOneIsWithdrawn() {
        IntStream.rangeClosed(2, AssignmentRules.MOST_ASSIGNMENTS).forEach(number -> set(number, USUAL));
        assertThatThrownBy(() -> set(201, USUAL)).hasMessageContaining("at most 200");

        happen(rules().withdraw(ID, "tess"));
        set(201, USUAL);

        assertThat(group.assignment("l-1-201")).isPresent();
        assertThatThrownBy(() -> rules().amend(ID, "Back", USUAL, "tess")).hasMessageContaining("no such assignment");
    }

    @Test
    void anAllowanceIsForOnePupilAndNeverHarsher() {
        allow(new Allowance(MONDAY, 20.0, null));

        assertThat(targetsOf("ada")).isEqualTo(new Targets(MONDAY, 20.0, 95.0));
        assertThat(targetsOf("bo")).isEqualTo(USUAL);
        assertThatThrownBy(() -> allow(new Allowance(FRIDAY.minusSeconds(1), null, null)))
                .hasMessageContaining("earlier");
        assertThatThrownBy(() -> allow(new Allowance(null, 31.0, null))).hasMessageContaining("speed cannot be higher");
        assertThatThrownBy(() -> allow(new Allowance(null, null, 96.0)))
                .hasMessageContaining("accuracy cannot be higher");
        assertThatThrownBy(() -> rules().allow(ID, "cy", Allowance.NONE, "tess"))
                .hasMessageContaining("not in the class");
    }

    @Test
    void afterAnAmendmentTheMilderOfEachHolds() {
        allow(new Allowance(MONDAY, 20.0, 90.0));

        happen(rules().amend(ID, "Week 1", new Targets(FRIDAY, 10.0, null), "tess"));

        assertThat(targetsOf("ada")).isEqualTo(new Targets(MONDAY, 10.0, null));
    }

    @Test
    void aFormGivesOnlyWhatDiffersAndAnEmptiedTargetIsWaived() {
        assertThat(Allowance.between(USUAL, USUAL)).isEqualTo(Allowance.NONE);
        assertThat(Allowance.between(USUAL, new Targets(MONDAY, null, 95.0)))
                .isEqualTo(new Allowance(MONDAY, 0.0, null));
    }

    @Test
    void askingForWhatIsSoDecidesNothing() {
        assertThat(rules().amend(ID, "Week 1", USUAL, "tess")).isEmpty();
        assertThat(rules().allow(ID, "ada", Allowance.NONE, "tess")).isEmpty();
    }

    private void set(int number, Targets targets) {
        group = group.after(rules().set(number, "Week " + number, TEN_WORDS, targets, "tess"));
    }

    private void allow(Allowance allowance) {
        happen(rules().allow(ID, "ada", allowance, "tess"));
    }

    private Targets targetsOf(String pupil) {
        return group.assignment(ID).orElseThrow().targetsOf(pupil);
    }

    private AssignmentRules rules() {
        return new AssignmentRules(group);
    }

    private void happen(List<ClassEvent> events) {
        events.forEach(event -> group = group.after(event));
    }
}
