package dev.typeathon.query.questions;

import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.players.NameKey;
import java.util.List;
import java.util.TreeSet;

/** What a question's figures are filed under. No key says which answer is right, so a correction keeps them. */
final class QuestionKeys {
    private static final int HEX_DIGITS = 24;

    private QuestionKeys() {}

    /** A clicked question has both keys: only a later edition says whether another one shares its text. */
    static List<String> all(String pack, Question question) {
        return question.typed()
                ? List.of(byPrompt(pack, question))
                : List.of(byPrompt(pack, question), byChoices(pack, question));
    }

    /** Stays the same when an answer or a choice is changed. */
    static String byPrompt(String pack, Question question) {
        Media media = question.media();
        return digest(
                NameKey.of(pack),
                question.typed() ? "typed" : "clicked",
                media == null ? "" : media.hash(),
                question.text());
    }

    /** Tells apart clicked questions that share a text, such as "Which is the odd one out?". */
    static String byChoices(String pack, Question question) {
        return digest(byPrompt(pack, question), String.join("\0", new TreeSet<>(question.choices())));
    }

    static String digest(String... parts) {
        return Sha256.hex(String.join("\0", parts)).substring(0, HEX_DIGITS);
    }
}
