package dev.typeathon.ui.content;

import dev.typeathon.events.content.PackKind;
import java.nio.charset.StandardCharsets;

/**
 * A file to start a pack from.
 *
 * @param advice what else can be uploaded for this kind
 */
record Template(String fileName, String text, String advice) {
    static final String ROUTE = "/api/pack-templates/";

    private static final String LIST_ADVICE =
            "A plain list in any language, a table with a column headed “word”, or JSON.";

    static Template of(PackKind kind) {
        return switch (kind) {
            case QUESTIONS ->
                new Template(
                        "questions.csv",
                        """
                    question,answer,wrong 1,wrong 2,wrong 3,media
                    Which planet is nearest to the Sun?,Mercury,Venus,Earth,Mars,
                    How many sides has a hexagon?,6|six,,,,
                    Ice is denser than water.,False,True,,,
                    """,
                        "CSV, xlsx, Kahoot, Quizizz, Quizlet, Anki, Moodle’s Aiken or GIFT, or Open Trivia DB."
                                + " To bring pictures, sounds, a host or a background, put them in a zip with it.");
            case QUOTES ->
                new Template(
                        "quotes.csv",
                        """
                    text,source
                    "Slow and steady wins the race.",Proverb
                    """,
                        "One quote on each line, a table with the columns “text” and “source”, or JSON.");
            case WORDS -> new Template("words.txt", """
                    # One word on each line, in any language.
                    river
                    café
                    Straße
                    """, LIST_ADVICE);
            case CODES -> new Template("codes.txt", """
                    # One code on each line. The game needs every length from 3 to 10 letters.
                    ion
                    atom
                    quark
                    photon
                    neutron
                    electron
                    telescope
                    laboratory
                    """, LIST_ADVICE);
        };
    }

    /** Excel needs the byte-order mark to keep the file in UTF-8. */
    byte[] bytes() {
        return ("\ufeff" + text).getBytes(StandardCharsets.UTF_8);
    }
}
