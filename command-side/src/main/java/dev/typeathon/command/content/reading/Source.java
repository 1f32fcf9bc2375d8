package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * An upload with its wrapping taken off: text or a workbook, and the files that came with it.
 *
 * @param text with plain line feeds; empty for a workbook
 */
record Source(
        String text, @Nullable Archive workbook, @Nullable Folder folder, Layout layout) {
    /** Among the NULs of UTF-16 without a mark, a control character is half of a letter beyond Latin-1. */
    private static final Pattern UNDECODED = Pattern.compile("\\ufffd|\\x00.?[\\x01-\\x08\\x0e-\\x1f]");

    /** @param plural what the items are called, which also names the file to prefer in a zip */
    static Source open(byte[] bytes, String plural, Layout layout) {
        Limits.checkBytes("The file", bytes.length);
        Archive zip = Archive.isZip(bytes) ? new Archive(bytes) : null;
        return zip == null || zip.isWorkbook() ? of(bytes, null, layout) : of(zip.document(plural), zip, layout);
    }

    static Source of(byte[] document, @Nullable Folder folder, Layout layout) {
        Archive workbook = Archive.isZip(document) ? new Archive(document) : null;
        return new Source(workbook == null ? decode(document) : "", workbook, folder, layout);
    }

    TabularData table(TableSchema schema) {
        return workbook == null ? DelimitedText.table(text, schema, layout) : new Workbook().table(workbook, schema);
    }

    /** Whether to read it as a table, whatever else its text may look like. */
    boolean isTable(TableSchema schema) {
        return workbook != null
                || layout.isStated()
                || DelimitedText.opening(text, schema).isHeaded(schema);
    }

    /** Hands over each line as it stands, with its number from 1, and then an empty one. */
    void lines(ObjIntConsumer<String> numbered) {
        var number = new AtomicInteger();
        Stream.concat(text.lines(), Stream.of("")).forEach(line -> numbered.accept(line, number.incrementAndGet()));
    }

    /** The first lines that are not blank. */
    List<String> opening(int most) {
        return text.lines().filter(line -> !line.isBlank()).limit(most).toList();
    }

    /** Without the fence that a copy from a chat window has around it. */
    private static String decode(byte[] bytes) {
        OtherForms.refuse(bytes);
        Limits.checkCells(bytes);
        try {
            String text = IOUtils.toString(ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252")));
            Matcher lost = UNDECODED.matcher(text);
            if (lost.find()) {
                long line = text.substring(0, lost.end()).lines().count();
                throw Text.refusal(
                        "Line %s is not text, or could not be decoded. Save the file as UTF-8 or xlsx.", line);
            }
            String plain = StringUtils.replaceChars(text.replace("\r\n", "\n"), "\r\0\ufeff", "\n");
            return plain.replaceFirst("(?s)\\A```\\w*+(\\n.*\\n)```\\s*+\\z", "$1");
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal("The file's encoding is not known here. Save it as UTF-8 or xlsx.");
        }
    }
}
