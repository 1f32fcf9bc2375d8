package dev.typeathon.command.content.reading;

/** Recognises a file of questions by its content. */
final class QuestionFiles {
    private QuestionFiles() {}

    /** Returns the name of the format. */
    static String read(Source source, Layout layout, Quiz quiz) {
        String text = source.text();
        if (JsonItems.recognises(text)) {
            return OpenTrivia.read(text, quiz);
        }
        if (!source.isTable(QuestionTable.SCHEMA, layout)) {
            if (Aiken.recognises(text)) {
                return Aiken.read(text, quiz);
            }
            if (Gift.recognises(text)) {
                return Gift.read(text, quiz);
            }
        }
        return QuestionTable.read(source.table(QuestionTable.SCHEMA), layout, quiz);
    }
}
