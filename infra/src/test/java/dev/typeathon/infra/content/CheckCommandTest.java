package dev.typeathon.infra.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.infra.harness.Program.Outcome;
import dev.typeathon.infra.launcher.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void anErrorFailsTheCheckAndTheGoodItemsAreStillPrinted() throws IOException {
        Outcome outcome = check("questions", "question,answer,wrong\nNo answer?,,x\nRiver of Köln?,Rhine,Elbe");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out())
                .isEqualTo("{\"question\":\"River of Köln?\",\"answers\":[\"Rhine\"],\"wrong\":[\"Elbe\"]}\n");
        assertThat(outcome.err()).startsWith("line 2: error:");
    }

    @Test
    void aSkippedItemIsNamedAndIsNoError() throws IOException {
        Outcome outcome = check("questions", "Discuss. {}\n\nSure? {T}");

        assertThat(outcome.succeeded()).hasLineCount(1);
        assertThat(outcome.err()).contains("line 1: skipped:", "essay");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            words  | sol                      | {"word":"sol"}
            quotes | Go on. — Me              | {"text":"Go on.","source":"Me"}
            roster | name,login/Pupil One,p1  | {"name":"p1","fullName":"Pupil One"}
            roster | class,name/7b,Pupil One  | {"name":"pupil.one","fullName":"Pupil One","class":"7b"}
            """)
    void eachKindPrintsItsOwnFields(String kind, String lines, String printed) throws IOException {
        assertThat(check(kind, lines.replace('/', '\n')).succeeded()).isEqualTo(printed + "\n");
    }

    @Test
    void whatItPrintsReadsTheSameAgain() throws IOException {
        String printed = check("questions", "[plain]Is &amp; an entity? {=Yes ~No}\n\nA greeting? {=hi =hello}")
                .succeeded();

        assertThat(check("questions", printed).succeeded()).isEqualTo(printed).hasLineCount(2);
    }

    @Test
    void columnsCanBeNamed() throws IOException {
        assertThat(check("questions", "Oslo;Norway?", "--columns", "answer,question")
                        .succeeded())
                .startsWith("{\"question\":\"Norway?\"");
        assertThat(check("questions", "a;b", "--columns", "answr").err()).contains("\"answr\" is no kind of column");
    }

    @Test
    void aSeparatorCanBeNamed() throws IOException {
        assertThat(check("questions", "cat - small, furry", "--separator", " - ")
                        .succeeded())
                .contains("[\"small, furry\"]");
    }

    @Test
    void codesPassOnlyWithEveryLength() throws IOException {
        String codes = "ion atom quark photon neutron electron telescope";
        Outcome lacking = check("codes", codes);

        assertThat(lacking.status()).isEqualTo(1);
        assertThat(lacking.err()).contains("no code of 10 letters");
        assertThat(check("codes", codes + " laboratory").succeeded()).startsWith("{\"code\":\"ion\"}");
    }

    @ParameterizedTest
    @EnumSource
    void theBenchmarksFilesAreReadInFull(QuestionFormat format) throws IOException {
        Draft draft = Draft.read(PackKind.QUESTIONS, format.file(50), Layout.DETECTED);

        assertThat(draft.reading().errors()).isEmpty();
        assertThat(draft.size()).isEqualTo(50);
    }

    private Outcome check(String kind, String text, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("upload"), text);
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(
                                Stream.of("content", "check", "--kind", kind, file.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return new Outcome(status, out.toString(), err.toString());
    }
}
