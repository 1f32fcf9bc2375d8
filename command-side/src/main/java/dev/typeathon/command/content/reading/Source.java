package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An upload with its wrapping taken off: text or a workbook, and the files that came with it.
 *
 * @param text empty for a workbook
 */
record Source(String text, Optional<Workbook> workbook, Optional<Folder> folder) {
    /** @param plural what the items are called, which also names the file to prefer in a zip */
    static Source open(byte[] bytes, String plural) {
        Limits.checkBytes("The file", bytes.length);
        if (Archive.isZip(bytes)) {
            var archive = new Archive(bytes);
            if (!archive.isWorkbook()) {
                return of(archive.document(plural), archive);
            }
        }
        return of(bytes, null);
    }

    static Source of(byte[] document, @Nullable Folder folder) {
        if (!Archive.isZip(document)) {
            return new Source(Text.decode(document), Optional.empty(), Optional.ofNullable(folder));
        }
        var archive = new Archive(document);
        if (!archive.isWorkbook()) {
            throw new Refusal("The zip holds another zip. Upload the inner one.");
        }
        archive.verify();
        return new Source("", Optional.of(new Workbook(document)), Optional.ofNullable(folder));
    }

    TabularData table(TableSchema schema) {
        return workbook.map(book -> book.table(schema)).orElseGet(() -> DelimitedText.table(text, schema));
    }

    /** Whether to read it as a table, whatever else its text may look like. */
    boolean isTable(TableSchema schema, Layout layout) {
        return workbook.isPresent() || !layout.roles().isEmpty() || DelimitedText.hasHeader(text, schema);
    }
}
