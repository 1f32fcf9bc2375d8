package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.svg;
import static dev.typeathon.command.content.reading.Uploads.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipTest {
    private static final String PICTURED = "question,answer,media\nWhat is this?,A dot,dot.svg";

    @Test
    void bringsPicturesSoundsAHostAndABackgroundUnderTheirHashes() {
        String circle = svg("<circle r='1'/>");
        String square = svg("<rect width='1'/>");
        String sound = "RIFF0000WAVEfmt ";
        Draft draft = questions(zip(
                "quiz/week 1.csv",
                        "question,answer,wrong,media\nWhich is round?,circle.svg,Square.SVG,\nListen.,A,,media\\a.wav",
                "quiz/media/circle.svg", circle,
                "quiz/media/square.svg", square,
                "quiz/media/a.wav", sound,
                "quiz/host.svg", circle,
                "quiz/host-wrong.svg", square,
                "quiz/background.svg", square,
                "quiz/README.txt", "Have fun.",
                "__MACOSX/quiz/._week 1.csv", "clutter"));

        var round = new Media(Sha256.hex(circle), "image/svg+xml");
        var cornered = new Media(Sha256.hex(square), "image/svg+xml");
        assertThat(problems(draft)).isEmpty();
        assertThat(draft.questions())
                .containsExactly(
                        new Question("Which is round?", List.of(round.address()), List.of(cornered.address()), null),
                        new Question("Listen.", List.of("A"), List.of(), new Media(Sha256.hex(sound), "audio/wav")));
        assertThat(draft.host()).isEqualTo(new Host(round, round, cornered));
        assertThat(draft.background()).isEqualTo(cornered);
        assertThat(draft.files()).hasSize(3);
    }

    @Test
    void aMissingOrFalsePictureIsAnErrorOfItsQuestion() {
        assertThat(problems(questions(zip("q.csv", PICTURED))))
                .singleElement()
                .asString()
                .contains("line 2", "no file named \"dot.svg\"");
        assertThat(problems(questions(PICTURED))).singleElement().asString().contains("one zip");
        assertThat(problems(questions(zip("q.csv", PICTURED, "dot.svg", "<html/>"))))
                .singleElement()
                .asString()
                .contains("not a well-formed SVG");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../dot.svg", "a/../../dot.svg", "/tmp/dot.svg", "..\\dot.svg", "C:\\dot.svg"})
    void anEntryCannotLeaveItsPack(String name) {
        assertThatThrownBy(() -> questions(zip("q.csv", PICTURED, name, svg(""))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("outside the pack");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>go()</script>",
                "<s:script xmlns:s='http://www.w3.org/2000/svg'/>",
                "<g onload='go()'/>",
                "<a href=' java&#10;script:go()'/>",
                "<set attributeName='onclick' to='go()'/>",
                "<animate attributeName='href' values='#a;javascript:go()'/>",
                "<use href='data:image/svg+xml,x'/>",
                "<foreignObject/>",
                "<form xmlns='http://www.w3.org/1999/xhtml'/>",
                "<?xml-stylesheet href='#x'?>"
            })
    void aDrawingThatCouldRunScriptIsNotKept(String inside) {
        Draft draft = questions(zip("q.csv", PICTURED, "dot.svg", svg(inside)));

        assertThat(problems(draft)).singleElement().asString().contains("could run script");
        assertThat(draft.files()).isEmpty();
        assertThatThrownBy(() -> questions(zip("q.txt", "a\tb", "host.svg", svg(inside))))
                .hasMessageContaining("could run script");
    }

    @Test
    void aDrawingMayNameItsDoctypeButDeclareNothing() {
        String named = "<?xml version='1.0'?><!DOCTYPE svg SYSTEM 'svg11.dtd'>" + svg("");
        String declaring = "<!DOCTYPE svg [<!ATTLIST svg onload CDATA 'go()'>]>" + svg("");

        assertThat(questions(zip("q.csv", PICTURED, "dot.svg", named)).size()).isEqualTo(1);
        assertThat(questions(zip("q.csv", PICTURED, "dot.svg", declaring)).size())
                .isZero();
    }

    @Test
    void itMustBePlainWhichFileHoldsTheQuestions() {
        assertThatThrownBy(() -> questions(zip("a.txt", "a\tb", "b.txt", "c\td")))
                .hasMessageContaining("a.txt, b.txt");
        assertThat(questions(zip("a.txt", "notes", "Questions.txt", "c\td")).size())
                .isEqualTo(1);
    }

    @Test
    void aZipThatIsCutShortSaysSo() {
        byte[] whole = zip("q.csv", PICTURED);

        assertThatThrownBy(() -> questions(Arrays.copyOf(whole, whole.length - 30)))
                .hasMessageContaining("damaged");
    }
}
