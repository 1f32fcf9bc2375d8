package dev.typeathon.command.rosters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.players.MemoryAccounts;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.rosters.RosterEntry.Status;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterEnrolmentTest {
    private static final String TEACHER = "p-teacher";
    private static final String CLASS = "login,name\nada,Ada Byron\nalan,Alan Turing\n";

    private final MemoryAccounts accounts = new MemoryAccounts();
    private final RosterEnrolment enrolment =
            new RosterEnrolment(accounts.commands, accounts, accounts, accounts.passwords);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aRosterThatWasCutOffGivesEveryoneASlipTheNextTime(int commits) {
        String roster =
                "login\n" + IntStream.range(0, 60).mapToObj(n -> "pupil" + n).collect(Collectors.joining("\n"));
        accounts.log.failAfter(commits);
        assertThatThrownBy(() -> enrol(roster, TEACHER)).hasMessageContaining("away");
        accounts.log.recover();

        Enrolment again = enrol(roster, TEACHER);

        assertThat(again.accounts()).hasSize(60).allMatch(this::works);
        assertThat(again.renewed()).hasSize(commits * EnrolmentRun.STUDENTS_A_STEP);
        assertThat(again.existing()).isEmpty();
        assertThat(accounts.size()).isEqualTo(60);
    }

    @Test
    void aNewSlipEndsTheOldOneAndCanBeReplacedInItsTurn() {
        Enrolment first = enrol(CLASS, TEACHER);
        Enrolment second = enrol(CLASS, TEACHER);
        Enrolment third = enrol(CLASS, TEACHER);

        assertThat(first.accounts()).hasSize(2).noneMatch(this::works);
        assertThat(second.accounts()).hasSize(2).noneMatch(this::works);
        assertThat(third.accounts()).hasSize(2).allMatch(this::works);
    }

    @Test
    void withoutNewSlipsOnlyTheMissingAccountsAreMade() {
        Enrolment first = enrol(CLASS, TEACHER);

        Enrolment more = enrolment.enrol(bytes(CLASS + "grace,Grace Hopper"), Layout.DETECTED, TEACHER, false);

        assertThat(more.accounts()).extracting(Slip::name).containsExactly("grace");
        assertThat(more.existing()).containsExactly("ada", "alan");
        assertThat(first.accounts()).allMatch(this::works);
    }

    @Test
    void anotherOrganisersRosterGetsNoSlipForTheseAccounts() {
        Enrolment first = enrol(CLASS, TEACHER);

        assertThat(enrol(CLASS, "p-other").existing()).containsExactly("ada", "alan");
        assertThat(first.accounts()).allMatch(this::works);
    }

    @Test
    void anAccountThatNoRosterMadeGetsNoSlipEvenWithAOneTimePassword() {
        Slip reset = accounts.administration.resetPassword(accounts.registration.register("ADA", "correct horse"));

        assertThat(enrol(CLASS, TEACHER).existing()).containsExactly("ada");
        assertThat(works(reset)).isTrue();
    }

    @Test
    void aChosenPasswordOrALaterResetIsLeftAlone() {
        choosePassword(enrol(CLASS, TEACHER).accounts().get(0));
        Slip reset = accounts.administration.resetPassword(accounts.administration.named("alan"));

        assertThat(enrol(CLASS, TEACHER).accounts()).isEmpty();
        assertThat(accounts.opens("ada", "correct horse")).isTrue();
        assertThat(works(reset)).isTrue();
    }

    @Test
    void aRenamedPupilIsNotEnrolledTwice() {
        enrol(CLASS, TEACHER);
        accounts.administration.rename(accounts.administration.named("ada"), "countess");

        assertThat(enrol(CLASS, "p-other").accounts()).isEmpty();
        assertThat(enrol(CLASS.replace("ada", "ADA"), TEACHER).renewed()).containsExactly("countess", "alan");
        assertThat(accounts.size()).isEqualTo(2);
    }

    @Test
    void whoeverTookARenamedPupilsLoginIsLeftAlone() {
        enrol(CLASS, TEACHER);
        accounts.administration.rename(accounts.administration.named("ada"), "countess");
        accounts.registration.register("ada", "correct horse");

        assertThat(enrol(CLASS, TEACHER).accounts()).hasSize(2).allMatch(this::works);
        assertThat(accounts.opens("ada", "correct horse")).isTrue();
    }

    @Test
    void aNamesakeInAnotherClassIsNotHandedTheAccount() {
        Enrolment first = enrol(CLASS, TEACHER);

        assertThat(enrol("login,name\nada,Ada Yonath", TEACHER).existing()).containsExactly("ada");
        assertThat(enrol("login\nada", TEACHER).existing()).containsExactly("ada");
        assertThat(first.accounts()).allMatch(this::works);
    }

    @Test
    void renamingAPupilFreesTheLoginForANamesake() {
        enrol(CLASS, TEACHER);
        accounts.administration.rename(accounts.administration.named("ada"), "countess");

        assertThat(enrol("login,name\nada,Ada Yonath", TEACHER).accounts())
                .extracting(Slip::name)
                .containsExactly("ada");
        assertThat(enrol("login,name\nada,Ada Yonath", TEACHER).renewed()).containsExactly("ada");
        assertThat(enrol(CLASS, TEACHER).renewed()).containsExactly("countess", "alan");
    }

    @Test
    void anErasedPupilIsEnrolledAfresh() {
        enrol(CLASS, TEACHER);
        accounts.administration.erase(accounts.administration.named("ada"));

        assertThat(enrolment.preview(students(CLASS), TEACHER))
                .extracting(RosterEntry::status)
                .containsExactly(Status.NEW, Status.SLIP_UNUSED);
    }

    @Test
    void whatHappensDuringARunIsNotUndoneByIt() {
        Slip ada = enrol(CLASS, TEACHER).accounts().get(0);
        EnrolmentRun run = enrolment.begin(students(CLASS + "grace,Grace\nedsger,Edsger"), TEACHER, true);
        choosePassword(ada);
        accounts.administration.erase(accounts.administration.named("alan"));
        accounts.registration.register("grace", "correct horse");

        run.advance();

        assertThat(run.finished()).isTrue();
        assertThat(run.result().existing()).containsExactly("ada", "alan", "grace");
        assertThat(run.result().accounts()).hasSize(1).allMatch(this::works);
        assertThat(accounts.opens("ada", "correct horse")).isTrue();
    }

    @Test
    void aRunCountsItsStudentsAndGoesOnWhenTheStoreIsBack() {
        EnrolmentRun run = enrolment.begin(pupils(30), TEACHER, false);
        accounts.log.failAfter(1);
        run.advance();
        assertThatThrownBy(run::advance).hasMessageContaining("away");
        assertThat(List.of(run.done(), run.total())).containsExactly(25, 30);

        accounts.log.recover();
        run.advance();

        assertThat(run.result().accounts()).hasSize(30).allMatch(this::works);
    }

    @Test
    void aFileWithAnErrorOrTooManyStudentsMakesNoAccount() {
        assertThatThrownBy(() -> enrol(CLASS + "x,Too Short", TEACHER)).hasMessageContaining("No account was made");
        assertThatThrownBy(() -> enrolment.begin(pupils(5_001), TEACHER, true)).hasMessageContaining("at most 5,000");

        assertThat(accounts.size()).isZero();
    }

    private Enrolment enrol(String roster, String caller) {
        return enrolment.enrol(bytes(roster), Layout.DETECTED, caller, true);
    }

    private boolean works(Slip slip) {
        return accounts.opens(slip.name(), slip.password());
    }

    private void choosePassword(Slip slip) {
        accounts.authentication.logIn(slip.name(), slip.password(), () -> "correct horse");
    }

    private static List<Student> pupils(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> new Student("pupil" + n, ""))
                .toList();
    }

    private static List<Student> students(String roster) {
        return Rosters.read(bytes(roster)).items();
    }

    private static byte[] bytes(String roster) {
        return roster.getBytes(StandardCharsets.UTF_8);
    }
}
