package dev.typeathon.command.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.PupilsAdded;
import dev.typeathon.events.classes.ClassEvent.TeacherAdded;
import dev.typeathon.events.classes.SchoolClass;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClassRulesTest {
    private static final Staff TESS = new Staff("tess", false);
    private static final Staff OLGA = new Staff("olga", true);

    private SchoolClass group =
            new SchoolClass("l-1", new Created("7B", "CDFH3467", "tess")).after(new TeacherAdded("tess", "tess"));

    @Test
    void aTeacherRunsTheClassThatTheyMakeAndAnOrganiserIsNotListed() {
        assertThat(ClassRules.create(" 7\nB ", "CODE", TESS))
                .containsExactly(new Created("7 B", "CODE", "tess"), new TeacherAdded("tess", "tess"));
        assertThat(ClassRules.create("7B", "CODE", OLGA)).containsExactly(new Created("7B", "CODE", "olga"));
        assertThatThrownBy(() -> ClassRules.create(" ", "CODE", TESS)).hasMessageContaining("needs a name");
    }

    @Test
    void aCodeMayBeTypedUntidilyButMustBeThePresentOne() {
        assertThat(rules().join("ada", " cdfh-3467 ")).containsExactly(new PupilsAdded(List.of("ada"), "ada"));
        assertThatThrownBy(() -> rules().join("ada", "CDFH3469")).hasMessageContaining("No class has this code");
    }

    @Test
    void aTeacherIsNoPupilOfTheirOwnClass() {
        assertThatThrownBy(() -> rules().join("tess", group.code())).hasMessageContaining("You teach this class");
        assertThat(rules().add(List.of("tess", "ada", "ada"), "olga"))
                .containsExactly(new PupilsAdded(List.of("ada"), "olga"));
    }

    @Test
    void aPupilWhoComesToTeachTheClassIsNoLongerItsPupil() {
        happen(rules().join("ada", group.code()));
        happen(rules().setTeaching("ada", true, OLGA));

        assertThat(group.teachers()).containsExactlyInAnyOrder("tess", "ada");
        assertThat(group.pupils()).isEmpty();
        assertThat(group.leavers()).isEmpty();
    }

    @Test
    void aTeacherCanNeitherAddNorRemoveAnother() {
        happen(rules().setTeaching("tom", true, OLGA));

        assertThatThrownBy(() -> rules().setTeaching("tom", false, TESS)).hasMessageContaining("Only an organiser");
        assertThatThrownBy(() -> rules().setTeaching("tim", true, TESS)).hasMessageContaining("Only an organiser");
        assertThat(rules().remove("tom", "tess")).isEmpty();
    }

    @Test
    void askingForWhatIsSoDecidesNothing() {
        happen(rules().join("ada", group.code()));

        assertThat(rules().join("ada", group.code())).isEmpty();
        assertThat(rules().leave("bo")).isEmpty();
        assertThat(rules().rename(" 7B", "tess")).isEmpty();
        assertThat(rules().setVisibility(false, "tess")).isEmpty();
        assertThat(rules().setTeaching("tess", true, OLGA)).isEmpty();
    }

    @Test
    void whoLeavesIsListedUntilTheyComeBackOrATeacherTakesNote() {
        happen(rules().add(List.of("ada", "bo", "cy"), "tess"));
        happen(rules().leave("ada"));
        happen(rules().leave("bo"));
        happen(rules().remove("cy", "tess"));
        assertThat(group.leavers()).containsExactlyInAnyOrder("ada", "bo");

        happen(rules().join("ada", group.code()));
        happen(rules().remove("bo", "tess"));
        assertThat(group.leavers()).isEmpty();
        assertThat(group.pupils()).containsExactly("ada");
    }

    @Test
    void aFullClassTakesNobodyNew() {
        happen(rules().add(
                        IntStream.range(0, ClassRules.MOST_PUPILS)
                                .mapToObj(n -> "p" + n)
                                .toList(),
                        "tess"));

        assertThat(rules().join("p0", group.code())).isEmpty();
        assertThatThrownBy(() -> rules().join("ada", group.code())).hasMessageContaining("at most 5,000");
    }

    private ClassRules rules() {
        return new ClassRules(group);
    }

    private void happen(List<ClassEvent> events) {
        events.forEach(event -> group = group.after(event));
    }
}
