package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.row;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static dev.typeathon.command.content.reading.Uploads.xlsx;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RostersTest {
    @Test
    void canvasHasRowsThatAreNotStudents() {
        Reading<Student> roster = Rosters.read(utf8("""
                Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1
                ,,,,,Manual Posting
                    Points Possible,,,,,10
                "One, Pupil",1,901,pone,A,
                "Two, Pupil",2,902,p.two@example.edu,A,
                "Student, Test",3,,0123456789abcdef0123456789abcdef01234567,A,
                """));

        assertThat(roster.items())
                .containsExactly(new Student("pone", "One, Pupil", "A"), new Student("p.two", "Two, Pupil", "A"));
        assertThat(roster.problems())
                .extracting(Problem::severity)
                .containsExactly(Problem.Severity.NOTE, Problem.Severity.SKIPPED);
    }

    @Test
    void moodlesLoginComesBeforeItsEmailAddress() {
        Reading<Student> roster = Rosters.read(xlsx(book -> {
            var sheet = book.newWorksheet("Users");
            row(sheet, 0, "Email address", "First name", "Last name", "username");
            row(sheet, 1, "first@example.edu", "Pupil", "One", 20_260_001);
            row(sheet, 2, "second@example.edu", "Pupil", "Two");
        }));

        assertThat(roster.items())
                .containsExactly(new Student("20260001", "Pupil One"), new Student("second", "Pupil Two"));
    }

    @Test
    void aMissingUnfitOrRepeatedLoginIsAnError() {
        Reading<Student> roster =
                Rosters.read(utf8("name;email\nOne;pone@a.example\nTwo;\nThree;p+3@a.example\nFour;POne@b.example"));

        assertThat(roster.items()).containsExactly(new Student("pone", "One"));
        assertThat(roster.errors()).extracting(Problem::line).containsExactly(3, 4, 5);
    }

    @Test
    void onlyTheSamePersonComesAgainAndOnlyInAnotherClass() {
        Reading<Student> roster = Rosters.read(utf8("""
                name,email,class
                One,pone@a.example,7A
                One,pone@a.example,7B
                One,pone@a.example,7b
                Other,pone@a.example,7C
                One,pone@b.example,7D
                """));

        assertThat(roster.items()).extracting(Student::className).containsExactly("7A", "7B");
        assertThat(roster.errors()).extracting(Problem::line).containsExactly(4, 5, 6);
    }

    @Test
    void aTableWithoutLoginsSaysWhatItLacks() {
        assertThat(Rosters.read(utf8("seat,grade\nOne,A")).errors())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("\"login\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Surname/Ann,Example",
                "First name,Name/Ann,Example",
                "ID,Name/1,Ann Example",
                "Name,Student ID,Preferred Email/Ann Example,7001,ann.example@a.example",
                "Nom;Prénom;Adresse de courriel/Example;Ann;ann.example@a.example",
                "Apellidos,Nombre,Dirección de correo electrónico,Tarea/Puntos,,,10/Example,Ann,ann.example@a.example,9"
            })
    void aStudentIsTheSameUnderOtherHeadings(String lines) {
        Reading<Student> roster = Rosters.read(utf8(lines.replace('/', '\n')));

        assertThat(roster.errors()).isEmpty();
        assertThat(roster.items()).containsExactly(new Student("ann.example", "Ann Example"));
    }

    @Test
    void aStudentWithNothingInTheColumnsInUseIsNamed() {
        Reading<Student> roster = Rosters.read(utf8("identifier,github_username,name\nOne,pone,\nTwo,,"));

        assertThat(roster.items()).containsExactly(new Student("pone", ""));
        assertThat(roster.problems())
                .last()
                .extracting(Problem::describe)
                .asString()
                .startsWith("line 3: skipped: \"Two\"");
    }

    @Test
    void theRoleStudentIsNoHeading() {
        Reading<Student> roster = Rosters.read(utf8("Role,Year,Handle\nStudent,8,pone\nStudent,8,ptwo"));

        assertThat(roster.items()).isEmpty();
        assertThat(roster.columns().headings()).containsExactly("Role", "Year", "Handle");
    }
}
