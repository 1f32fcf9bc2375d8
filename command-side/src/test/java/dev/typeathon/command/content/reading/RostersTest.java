package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.row;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static dev.typeathon.command.content.reading.Uploads.xlsx;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
    void aTableWithoutLoginsSaysWhatItLacks() {
        assertThat(Rosters.read(utf8("seat,grade\nOne,A")).errors())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("\"login\"");
    }
}
