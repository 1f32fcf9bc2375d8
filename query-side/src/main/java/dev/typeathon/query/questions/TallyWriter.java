package dev.typeathon.query.questions;

import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.Collection;
import java.util.List;

/** Adds askings to the questions' figures, and takes them out again without a trace. */
public final class TallyWriter {
    public static final List<Shelf<?>> SHELVES = List.of(WrongTally.SHELF, QuestionTally.SHELF);

    private TallyWriter() {}

    /** Fetches at once what counting these will need. */
    public static void prepare(Batch batch, Collection<Asking> askings) {
        batch.find(
                QuestionTally.SHELF,
                askings.stream()
                        .flatMap(asking -> asking.keys().stream())
                        .distinct()
                        .toList());
        batch.find(
                WrongTally.SHELF,
                askings.stream()
                        .flatMap(
                                asking -> asking.wrong().stream().map(text -> WrongTally.idOf(asking.typedKey(), text)))
                        .distinct()
                        .toList());
    }

    public static void add(Batch batch, Collection<Asking> askings) {
        count(batch, askings, 1);
    }

    /** @param askings that were added before */
    public static void remove(Batch batch, Collection<Asking> askings) {
        count(batch, askings, -1);
    }

    private static void count(Batch batch, Collection<Asking> askings, long times) {
        prepare(batch, askings);
        for (Asking asking : askings) {
            for (String key : asking.keys()) {
                QuestionTally tally = batch.find(QuestionTally.SHELF, key).orElse(QuestionTally.NONE);
                for (String text : asking.wrong()) {
                    tally = countWrong(batch, key, tally, text, times);
                }
                tally = tally.plus(asking.right(), times);
                store(batch, QuestionTally.SHELF, key, tally, tally.asked());
            }
        }
    }

    private static QuestionTally countWrong(Batch batch, String key, QuestionTally tally, String text, long times) {
        String id = WrongTally.idOf(key, text);
        WrongTally before = batch.find(WrongTally.SHELF, id).orElseGet(() -> WrongTally.none(key, text));
        WrongTally after = before.plus(text, times);
        store(batch, WrongTally.SHELF, id, after, after.count());
        QuestionTally changed = tally.replacing(before.answer(), after.answer());
        return changed.runsShort()
                ? changed.refilledFrom(batch.where(WrongTally.SHELF, WrongTally.QUESTION, key).values().stream()
                        .map(WrongTally::answer))
                : changed;
    }

    private static <T> void store(Batch batch, Shelf<T> shelf, String id, T record, long count) {
        if (count > 0) {
            batch.put(shelf, id, record);
        } else {
            batch.delete(shelf, id);
        }
    }
}
