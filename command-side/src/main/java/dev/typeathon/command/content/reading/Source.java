package dev.typeathon.command.content.reading;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import dev.typeathon.command.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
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

/**
 * An upload with its wrapping taken off: text or a workbook, and the files that came with it.
 *
 * @param text with plain line feeds; empty for a workbook
 * @param unicode whether its accents are certain
 */
record Source(
        String text, @Nullable Archive workbook, @Nullable Folder folder, Layout layout, boolean unicode) {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** Among the NULs of UTF-16 without a mark, a control character is half of a letter beyond Latin-1. */
    private static final String LOST = "\\ufffd|\\x00.{0,2}[\\x01-\\x08\\x0e-\\x1f]";

    /** What Windows-1252 makes of UTF-8 with a stray byte, and of a word in Cyrillic, Greek or Chinese. */
    private static final String GARBLED = "|[ÂÃ][¡-¿]|â€|(?!(.)\\1{3})[¡-ÿ]{4}";

    /** @param plural what the items are called, which also names the file to prefer in a zip */
    static Source open(byte[] bytes, String plural, Layout layout) {
        Limits.checkBytes("The file", bytes.length);
        Archive zip = Archive.isZip(bytes) ? new Archive(bytes) : null;
        return zip == null || zip.isWorkbook() ? of(bytes, null, layout) : of(zip.document(plural), zip, layout);
    }

    static Source of(byte[] document, @Nullable Folder folder, Layout layout) {
        boolean workbook = Archive.isZip(document);
        return workbook
                ? new Source("", new Archive(document), folder, layout, true)
                : decode(document, folder, layout);
    }

    TabularData table(TableSchema schema) {
        return workbook == null ? DelimitedText.table(text, schema, layout) : new Workbook().table(workbook, schema);
    }

    List<Cells> rows(TableSchema schema, ItemCollector<?> collector) {
        return new TableReader(table(schema), schema, collector).body(layout);
    }

    /** Whether to read it as a table, whatever else its text may look like. */
    boolean isTable(TableSchema schema) {
        return workbook != null
                || layout.isStated()
                || DelimitedText.opening(text, schema).isTable(schema);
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
    private static Source decode(byte[] bytes, @Nullable Folder folder, Layout layout) {
        OtherForms.refuse(bytes);
        Limits.checkCells(bytes);
        // The library does not examine the last few bytes of its buffer.
        try (var in = new SmartEncodingInputStream(new ByteArrayInputStream(bytes), bytes.length + 8, WINDOWS)) {
            String text = IOUtils.toString(in.getReader());
            boolean ascii = text.matches("[\\x01-\\x7f]*+");
            boolean unicode = !in.getEncoding().equals(WINDOWS);
            Matcher lost = Pattern.compile(unicode ? LOST : LOST + GARBLED).matcher(text);
            if (!ascii && lost.find()) {
                String line = "Line " + text.substring(0, lost.end()).lines().count();
                throw new Refusal(line + " is not text, or could not be decoded. Save the file as UTF-8 or xlsx.");
            }
            String plain = StringUtils.replaceChars(text.replace("\r\n", "\n"), "\r\0\ufeff", "\n");
            String unfenced = plain.replaceFirst("(?s)\\A```\\w*+(\\n.*\\n)```\\s*+\\z", "$1");
            return new Source(unfenced, null, folder, layout, unicode || plain.matches("\\p{ASCII}*+"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
