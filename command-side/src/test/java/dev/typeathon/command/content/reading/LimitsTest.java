package dev.typeathon.command.content.reading;

import static dev.typeathon.command.content.reading.Uploads.problems;
import static dev.typeathon.command.content.reading.Uploads.questions;
import static dev.typeathon.command.content.reading.Uploads.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void fiftyThousandItemsAreTakenAndOneMoreIsNot() {
        String most = IntStream.range(0, Limits.MOST_ITEMS)
                .mapToObj(number -> "q" + number + "\ta\n")
                .collect(Collectors.joining());

        assertThat(questions("question\tanswer\n" + most).size()).isEqualTo(Limits.MOST_ITEMS);
        assertTooLarge(() -> questions(most + "more\ta"), "50,000 items");
    }

    @Test
    void aFilePastTwentyMegabytesIsRefused() {
        assertTooLarge(() -> questions(new byte[Limits.MOST_BYTES + 1]), "20 MB");
    }

    @Test
    void aZipIsRefusedForTheSizeThatItDeclares() {
        assertTooLarge(() -> questions(declaring(201 << 20, zip("q.txt", "a\tb"))), "200 MB");
    }

    @Test
    void aZipOrWorkbookIsNotUnpackedPastWhatItDeclares() {
        assertTooLarge(() -> questions(declaring(10, zip("q.txt", "a\tb\n".repeat(1_000)))), "more than it declares");
        assertTooLarge(
                () -> questions(declaring(10, zip("[Content_Types].xml", " ".repeat(1_000)))), "more than it declares");
    }

    @Test
    void anOverlongItemIsAnError() {
        assertThat(problems(questions("question\tanswer\n" + "q".repeat(1_001) + "\ta\nq\t" + "a".repeat(301))))
                .containsExactly(
                        "line 2: error: The question has 1001 characters, and the limit is 1000.",
                        "line 3: error: An answer has 301 characters, and the limit is 300.");
    }

    @Test
    void aFileOfAnotherSortIsRefusedInOneSentence() {
        var noise = new byte[4_000];
        new Random(1).nextBytes(noise);

        assertThatThrownBy(() -> questions(noise)).hasMessageContaining("not text");
        assertThatThrownBy(() -> questions(zip("[Content_Types].xml", "<Types/>")))
                .hasMessageContaining("not an xlsx workbook");
    }

    /** Rewrites the unpacked size of the last entry in the zip's directory. */
    private static byte[] declaring(int size, byte[] zip) {
        int entry = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + 24, size);
        return zip;
    }

    private static void assertTooLarge(Runnable reading, String why) {
        assertThatThrownBy(reading::run)
                .hasMessageContaining(why)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.TOO_LARGE));
    }
}
