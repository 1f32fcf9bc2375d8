package dev.typeathon.command.content.reading;

/** Recognises a file of questions by its content. */
final class QuestionFiles {
    private QuestionFiles() {}

    /** Returns the name of the format. */
    static String read(Source source, Layout layout, QuestionValidator validator) {
        String text = source.text();
        if (JsonItems.recognises(text)) {
            return OpenTrivia.read(text, validator);
        }
        if (!source.isTable(QuestionTable.SCHEMA, layout)) {
            if (Aiken.recognises(text)) {
                return Aiken.read(text, validator);
            }
            if (Gift.recognises(text)) {
                return Gift.read(text, validator);
            }
        }
        return QuestionTable.read(source.table(QuestionTable.SCHEMA), layout, validator);
    }
}
