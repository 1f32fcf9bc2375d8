package dev.typeathon.command.content.reading;

import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes files for the readers, and sums up what they read. */
public final class Uploads {
    private Uploads() {}

    public static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static String svg(String inside) {
        return "<svg xmlns='http://www.w3.org/2000/svg'>" + inside + "</svg>";
    }

    /** @param entries each name, followed by its text or bytes */
    public static byte[] zip(Object... entries) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < entries.length; index += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[index]));
                zip.write(entries[index + 1] instanceof byte[] raw ? raw : utf8((String) entries[index + 1]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] xlsx(Consumer<Workbook> fill) {
        var bytes = new ByteArrayOutputStream();
        try (var book = new Workbook(bytes, "tests", "1.0")) {
            fill.accept(book);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static void row(Worksheet sheet, int row, Object... cells) {
        for (int column = 0; column < cells.length; column++) {
            if (cells[column] instanceof Number number) {
                sheet.value(row, column, number);
            } else if (cells[column] instanceof Boolean truth) {
                sheet.value(row, column, truth);
            } else {
                sheet.value(row, column, (String) cells[column]);
            }
        }
    }

    public static Draft questions(String text) {
        return questions(utf8(text));
    }

    public static Draft questions(byte[] file) {
        return Draft.read(PackKind.QUESTIONS, file, Layout.DETECTED);
    }

    static Draft read(PackKind kind, String text) {
        return Draft.read(kind, utf8(text), Layout.DETECTED);
    }

    static Question typed(String text, String... answers) {
        return new Question(text, List.of(answers), List.of(), null);
    }

    static Question clicked(String text, String answer, String... wrong) {
        return new Question(text, List.of(answer), List.of(wrong), null);
    }

    static List<String> problems(Draft draft) {
        return draft.reading().problems().stream().map(Problem::describe).toList();
    }
}
