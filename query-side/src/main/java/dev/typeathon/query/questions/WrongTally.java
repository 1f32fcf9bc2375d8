package dev.typeathon.query.questions;

import dev.typeathon.query.store.Shelf;
import java.util.Map;
import java.util.TreeMap;

/**
 * How often one wrong answer to one question was typed.
 *
 * @param plain the answer in lower case
 * @param spellings how often in each letter case, for the first few that were seen
 */
record WrongTally(String question, String plain, long count, Map<String, Long> spellings) {
    static final String QUESTION = "question";
    static final Shelf<WrongTally> SHELF =
            Shelf.of("wrong-answers", WrongTally.class).indexedBy(QUESTION, WrongTally::question);

    private static final int MOST_SPELLINGS = 8;

    static String idOf(String question, String text) {
        return QuestionKeys.digest(question, WrongAnswer.plain(text));
    }

    static WrongTally none(String question, String text) {
        return new WrongTally(question, WrongAnswer.plain(text), 0, Map.of());
    }

    /** @param times below zero to take some away */
    WrongTally plus(String text, long times) {
        var changed = new TreeMap<>(spellings);
        if (changed.containsKey(text) || changed.size() < MOST_SPELLINGS) {
            changed.merge(text, times, Long::sum);
            changed.values().removeIf(left -> left <= 0);
        }
        return new WrongTally(question, plain, count + times, changed);
    }

    WrongAnswer answer() {
        String usual = spellings.entrySet().stream()
                .max(Map.Entry.<String, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(plain);
        return new WrongAnswer(usual, count);
    }
}
