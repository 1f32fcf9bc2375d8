package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * An upload with its wrapping taken off: text or a workbook, and the files that came with it.
 *
 * @param text with plain line feeds; empty for a workbook
 */
record Source(String text, Optional<Workbook> workbook, Optional<Folder> folder) {
    private static final Pattern CHAT_FENCE = Pattern.compile("(?s)\\A```\\w*+(\\n.*\\n)```\\s*+\\z");

    /** Among the NULs of UTF-16 without a mark, a control character is half of a letter beyond Latin-1. */
    private static final Pattern UNDECODED = Pattern.compile("\\ufffd|\\x00.?[\\x01-\\x08\\x0e-\\x1f]");

    /** @param plural what the items are called, which also names the file to prefer in a zip */
    static Source open(byte[] bytes, String plural) {
        Limits.checkBytes("The file", bytes.length);
        Archive archive = Archive.isZip(bytes) ? new Archive(bytes) : null;
        return archive == null || archive.isWorkbook() ? of(bytes, null) : of(archive.document(plural), archive);
    }

    static Source of(byte[] document, @Nullable Folder folder) {
        return Archive.isZip(document)
                ? new Source("", Optional.of(new Workbook(new Archive(document))), Optional.ofNullable(folder))
                : new Source(decode(document), Optional.empty(), Optional.ofNullable(folder));
    }

    TabularData table(TableSchema schema, Layout layout) {
        return workbook.map(book -> book.table(schema)).orElseGet(() -> DelimitedText.table(text, schema, layout));
    }

    /** Whether to read it as a table, whatever else its text may look like. */
    boolean isTable(TableSchema schema, Layout layout) {
        return workbook.isPresent()
                || !layout.roles().isEmpty()
                || layout.separator() != null
                || DelimitedText.opening(text, schema).isHeaded(schema);
    }

    /** Hands over each line as it stands, with its number from 1, and then an empty one. */
    void lines(ObjIntConsumer<String> numbered) {
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            numbered.accept(lines.next(), ++number);
        }
        numbered.accept("", ++number);
    }

    private static String decode(byte[] bytes) {
        OtherForms.refuse(bytes);
        Limits.checkCells(bytes);
        String text;
        try {
            text = IOUtils.toString(ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252")));
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal("The file's encoding is not known here. Save it as CSV in UTF-8, or as xlsx.");
        }
        Matcher undecoded = UNDECODED.matcher(text);
        if (undecoded.find()) {
            throw new Refusal(
                    "Line %s has a character that is not text, or was not decoded. Type it again, and save the file as UTF-8 or xlsx."
                            .formatted(
                                    text.substring(0, undecoded.end()).lines().count()));
        }
        String plain = text.replace("\0", "")
                .replace("\ufeff", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return CHAT_FENCE.matcher(plain).replaceFirst("$1");
    }
}
