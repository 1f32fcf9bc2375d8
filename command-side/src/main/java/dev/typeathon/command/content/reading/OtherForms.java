package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** The forms that organisers bring and that are not read, each with what to do instead. */
record OtherForms(String signature, String advice) {
    private static final int OPENING_BYTES = 4_000;
    private static final String AS_TABLE = "Copy its items into a spreadsheet, and save that as xlsx or CSV.";

    /** A signature is found in a file's first bytes, or among the names in a zip. */
    private static final List<OtherForms> ALL = List.of(
            new OtherForms(
                    "^(<\\?xml[^>]*>)?(\\s|<!--.*?-->){0,99}<quiz>\\s*<", "Moodle XML. Export it from Moodle as GIFT."),
            new OtherForms("<questestinterop|<assessmentItem|\0imsmanifest.xml", "a QTI or SCORM package. " + AS_TABLE),
            new OtherForms("^<(!doctype )?html[^>]*>\\s*<", "a web page. " + AS_TABLE),
            new OtherForms("^<\\?xml[^>]*>\\s*<", "XML. " + AS_TABLE),
            new OtherForms("^(---\\s+)?- \\w+: [^\\n]*\\n +\\w+:", "YAML. Convert it to JSON or CSV."),
            new OtherForms("^MC\\t[^\\n]*\\t(in)?correct\\t", "Blackboard's format. " + AS_TABLE),
            new OtherForms(
                    "^(?!.*answer ?:).*\\n\\*[a-e][.)] ",
                    "a quiz with a star at each right choice. Put a line such as \"ANSWER: B\" below each question instead."),
            new OtherForms(
                    "^%PDF-|^\\{\\\\rtf|\0(document|presentation).xml\0", "a PDF, a document or slides. " + AS_TABLE),
            new OtherForms(
                    "^\\xd0\\xcf\\x11\\xe0",
                    "an old xls or doc file, or one with a password. Save it as xlsx or CSV, without one."),
            new OtherForms(
                    "\0content.xml\0.*mimetype|\0document.iwa|\0workbook.bin",
                    "an OpenDocument, Numbers or xlsb file. Save it as xlsx or CSV."),
            new OtherForms("\0collection.anki2", "an Anki package. Export it from Anki as \"Notes in Plain Text\"."),
            new OtherForms("\0h5p.json", "an H5P package. " + AS_TABLE),
            new OtherForms("^Q: [^\\n\\t]*\\s+A: [^\\n]*\\s+Q: ", "a list of Q: and A: lines. " + AS_TABLE),
            new OtherForms(
                    "^\\x1f\\x8b|^7z\\xbc|^Rar!\\x1a",
                    "an archive other than a zip. Unpack it, or export a Moodle backup's questions as GIFT."),
            new OtherForms("^\\x89PNG|^\\xff\\xd8\\xff|^GIF8[79]a", "a picture. Put it in a zip with its questions."));

    static void refuse(byte[] file) {
        refuse(new String(file, 0, Math.min(file.length, OPENING_BYTES), StandardCharsets.ISO_8859_1)
                .replaceAll("^(\\xef\\xbb\\xbf|\\xff\\xfe|\\xfe\\xff)?\\s*|\\x00", ""));
    }

    /** @param opening a file's first bytes, or the names in a zip, each between NULs */
    static void refuse(String opening) {
        for (OtherForms form : ALL) {
            if (Pattern.compile("(?is)" + form.signature).matcher(opening).find()) {
                throw new Refusal("This seems to be " + form.advice);
            }
        }
    }
}
