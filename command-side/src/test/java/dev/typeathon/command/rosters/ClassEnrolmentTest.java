package dev.typeathon.command.rosters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Rosters;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.MemoryAccounts;
import dev.typeathon.command.players.Slip;
import dev.typeathon.command.players.Staff;
import dev.typeathon.command.rosters.ClassEnrolment.FilledClass;
import dev.typeathon.command.rosters.ClassEnrolment.Outcome;
import dev.typeathon.command.rosters.ClassEnrolment.Upload;
import dev.typeathon.events.classes.SchoolClass;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassEnrolmentTest {
    private static final String PASSWORD = "correct horse";
    private static final Staff OPERATOR = new Staff("operator", true);
    private static final String ROSTER = """
            login,name,class
            ada,Ada Byron,7A
            alan,Alan Turing,7B
            ada,Ada Byron,7 b
            grace,Grace Hopper,
            """;

    private final MemoryAccounts accounts = new MemoryAccounts();
    private final Classes classes = new Classes(position -> accounts.log.after(position, Integer.MAX_VALUE));
    private final ClassAdministration administration =
            new ClassAdministration(accounts.commands, classes, accounts, new Random(3));
    private final ClassEnrolment enrolment = new ClassEnrolment(
            new RosterEnrolment(accounts.commands, accounts, accounts, accounts.passwords), classes, administration);
    private final PupilAccounts pupils =
            new PupilAccounts(accounts.commands, accounts, classes, accounts, accounts.passwords);
    private final Staff tess = teacher("tess");
    private final Staff theo = teacher("theo");

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void aSecondUploadCompletesWhatACrashLeftAndMakesNothingTwice(int commits) {
        accounts.log.failAfter(commits);
        assertThatThrownBy(() -> enrol(ROSTER, tess)).hasMessageContaining("away");
        accounts.log.recover();

        Outcome again = enrol(ROSTER, tess);

        assertThat(again.enrolment().accounts()).extracting(Slip::name).containsExactly("ada", "alan", "grace");
        assertThat(enrol(ROSTER, tess).placed()).isEqualTo(again.placed());
        assertThat(all()).containsExactly("7A: ada", "7B: ada alan");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Section | Red and Blue | Red | Blue: ada/Red: ada alan",
                "Section | CS 1 and CS 2 | Red | CS 1: ada/CS 2: ada/Red: alan",
                "Section | Red, Green, and Blue | Red | Blue: ada/Green: ada/Red: ada alan",
                "Section | Art and Design and Red and Blue | Art and Design | Art and Design: ada alan/Red and Blue: ada",
                "Section | Art and Design | Red | Art and Design: ada/Red: alan",
                "Class | Art and Design | Art | Art: alan/Art and Design: ada"
            })
    void aCellMayListSeveralSections(String heading, String adas, String alans, String expected) {
        enrol("login,%s\nada,\"%s\"\nalan,%s".formatted(heading, adas, alans), tess);

        assertThat(all()).containsExactly(expected.split("/"));
    }

    @Test
    void longNamesOfSectionsAreShortenedAndStayApart() {
        String roster = "login,class\nada,%1$s 1\nalan,%1$s 2".formatted("Keyboarding ".repeat(8));

        assertThat(enrol(roster, tess).placed()).isEqualTo(enrol(roster, tess).placed());
        assertThat(classes.all()).hasSize(2);
    }

    @Test
    void nobodysRosterFillsANamesakeClassThatAnotherTeacherMade() {
        administration.create("7A", tess);

        enrol("login,class\nada,7A", theo);
        enrol("login,class\nalan,7A", OPERATOR);

        assertThat(all()).containsExactlyInAnyOrder("7A: ", "7A: ada", "7A: alan");
    }

    @Test
    void theSchoolsClassIsStillMeantOnceItHasATeacher() {
        FilledClass made =
                enrol("login,class\nada,7A", OPERATOR).placed().classes().get(0);
        administration.addTeacher(made.id(), account("tess"), OPERATOR);

        enrol("login,class\nalan,7A", new Staff("p-another", true));
        enrol("login,class\ngrace,7a", tess);

        assertThat(all()).containsExactly("7A: ada alan grace");
    }

    @Test
    void aRenamedClassIsMeantOnlyByItsOwnPupils() {
        String roster = "login,class\nada,7A";
        administration.rename(enrol(roster, tess).placed().classes().get(0).id(), "8A", tess);

        enrol(roster, tess);
        enrol("login,class\nalan,7A", tess);

        assertThat(all()).containsExactly("7A: alan", "8A: ada");
    }

    @Test
    void aChosenClassTakesEveryoneWhateverTheColumnSays() {
        into(administration.create("Club", tess).id(), ROSTER, tess);

        assertThat(all()).containsExactly("Club: ada alan grace");
    }

    @Test
    void aRosterWhoseClassesAreInDoubtOrTooManyMakesNothing() {
        String club = administration.create("7A", tess).id();
        administration.create("7 A", tess);

        assertThatThrownBy(() -> enrol(ROSTER, tess)).hasMessageContaining("2 classes are called \"7A\"");
        assertThatThrownBy(() -> into(club, ROSTER, theo)).hasMessageContaining("class's teachers");
        assertThatThrownBy(() -> enrol(oneClassEach(201), OPERATOR)).hasMessageContaining("at most 200 classes");
        assertThatThrownBy(() -> enrol(oneClassEach(101), theo)).hasMessageContaining("at most 100 classes");
        assertThat(accounts.size()).isEqualTo(2);
        assertThat(classes.all()).hasSize(2);
    }

    @Test
    void aTeacherAddsOthersAccountsButNoStaffOrNamesakeAndGetsNoHoldOnThem() {
        enrol("login,name\nada,Ada Byron\nalan,Alan Turing", theo);
        accounts.registration.register("grace", PASSWORD);

        Outcome outcome = enrol("login,name,class\nada,,7A\nalan,Alan Kay,7A\ngrace,Grace,7A\ntheo,Theo,7A", tess);

        assertThat(all()).containsExactly("7A: ada grace");
        assertThat(outcome.placed().notAdded()).containsExactly("alan", "theo");
        assertThat(outcome.enrolment().accounts()).isEmpty();
        assertThat(fullName(tess, "ada")).isEmpty();
        assertThat(fullName(theo, "ada")).isEqualTo("Ada Byron");
        for (String name : List.of("ada", "grace", "theo")) {
            assertThat(pupils.mayReset(tess, account(name))).isFalse();
            assertThatThrownBy(() -> pupils.resetPassword(tess, account(name))).hasMessageContaining("own roster");
        }
    }

    @Test
    void aClassesTeachersKnowTheNamesThatItWasGivenAndNoneThatTheyAdd() {
        String group = enrol(ROSTER, OPERATOR).placed().classes().get(0).id();
        enrol("login,name\nedsger,Edsger Dijkstra", theo);
        administration.addTeacher(group, account("tess"), OPERATOR);
        into(group, "login,name\nada,\nalan,Alan Turing\nedsger,\nbarbara,Barbara Liskov", tess);
        enrol("login,class\nada,Club\nbarbara,Club", theo);

        assertThat(fullName(tess, "ada")).isEqualTo("Ada Byron");
        assertThat(pupils.mayReset(tess, account("ada"))).isFalse();
        assertThat(List.of(
                        fullName(tess, "alan"),
                        fullName(tess, "edsger"),
                        fullName(theo, "ada"),
                        fullName(theo, "barbara")))
                .containsOnly("");

        administration.addTeacher(group, account("theo"), OPERATOR);
        administration.removePupil(group, account("ada").id(), OPERATOR);

        assertThat(fullName(theo, "barbara")).isEqualTo("Barbara Liskov");
        assertThat(List.of(fullName(tess, "ada"), fullName(tess, "edsger"))).containsOnly("");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPromotionEndsATeachersHoldWheneverItComes(boolean toOrganiser) {
        Slip kept = enrol(ROSTER, tess).enrolment().accounts().get(0);
        Account before = account("ada");
        EnrolmentRun underWay = enrolment.begin(new Upload(Rosters.read(bytes(ROSTER)), tess, null), true);

        accounts.administration.setOrganiser(before, toOrganiser);
        accounts.administration.setTeacher(before, !toOrganiser);
        underWay.advance();

        assertThat(underWay.result().existing()).containsExactly("ada");
        assertThat(enrol(ROSTER, tess).enrolment().existing()).containsExactly("ada");
        assertThatThrownBy(() -> pupils.resetPassword(tess, before)).hasMessageContaining("Only an organiser");
        assertThatThrownBy(() -> logIn(kept)).hasMessageContaining("A teacher's slip");
        assertThat(logIn(pupils.resetPassword(OPERATOR, before)).isStaff()).isTrue();
    }

    @Test
    void anOrganisersSlipOutlastsAPromotion() {
        Slip slip = enrol(ROSTER, OPERATOR).enrolment().accounts().get(0);

        accounts.administration.setTeacher(account("ada"), true);

        assertThat(logIn(slip).teacher()).isTrue();
    }

    private Staff teacher(String name) {
        Account account = accounts.registration.register(name, PASSWORD);
        accounts.administration.setTeacher(account, true);
        return new Staff(account.id(), false);
    }

    private String fullName(Staff reader, String name) {
        return pupils.fullNamesFor(reader).apply(account(name));
    }

    private Account account(String name) {
        return accounts.administration.named(name);
    }

    private Account logIn(Slip slip) {
        return accounts.authentication.logIn(slip.name(), slip.password(), () -> PASSWORD);
    }

    private Outcome enrol(String roster, Staff sender) {
        return into(null, roster, sender);
    }

    private Outcome into(String classId, String roster, Staff sender) {
        return enrolment.enrol(bytes(roster), Layout.DETECTED, sender, classId, true);
    }

    private List<String> all() {
        return classes.all().stream().map(this::describe).toList();
    }

    private String describe(SchoolClass group) {
        return group.pupils().stream()
                .map(id -> accounts.withId(id).orElseThrow().name())
                .sorted()
                .collect(Collectors.joining(" ", group.name() + ": ", ""));
    }

    private static String oneClassEach(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> "pupil%d,Form %d".formatted(n, n))
                .collect(Collectors.joining("\n", "login,class\n", ""));
    }

    private static byte[] bytes(String roster) {
        return roster.getBytes(StandardCharsets.UTF_8);
    }
}
