package dev.typeathon.command.content.reading;

import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a heading says, whatever its letter case, accents, punctuation and remarks.
 *
 * @param vagueness 0 for the plainest way of naming its column
 */
record Heading(Column column, int vagueness) {
    private static final Pattern REMARK = Pattern.compile("\\((?![0-9a-j]\\)).*| [-\u2013\u2014] .{4,}|\\p{M}");
    private static final Pattern NUMBER_SIGN = Pattern.compile("#(?! ?\\d)");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern ORDINAL = Pattern.compile("(\\d{1,2}|[a-j])$");

    static Heading of(String cell, List<Column> candidates) {
        String words = wordsOf(cell);
        return candidates.stream()
                .flatMap(column ->
                        column.vaguenessOf(words).stream().mapToObj(vagueness -> new Heading(column, vagueness)))
                .findFirst()
                .orElse(new Heading(Column.IGNORE, 0));
    }

    /** The columns' indexes from left to right, except that "Option 1" is the first choice wherever it stands. */
    static List<Integer> order(List<String> headings, List<Column> roles) {
        var ordinals = new HashMap<Integer, Integer>();
        for (int index = 0; index < roles.size(); index++) {
            if (roles.get(index) == Column.CHOICE) {
                ordinals.put(index, index < headings.size() ? ordinalOf(headings.get(index)) : 0);
            }
        }
        if (ordinals.containsValue(0)) {
            ordinals.clear();
        }
        return IntStream.range(0, roles.size())
                .boxed()
                .sorted(Comparator.comparing(index -> ordinals.getOrDefault(index, 0)))
                .toList();
    }

    /** As in "Correct answer, Option 2, Option 3", where an answer of 2 is no choice's number. */
    static boolean answerIsFirstChoice(List<String> headings, List<Column> roles) {
        int first = roles.indexOf(Column.CHOICE);
        return first > 0
                && roles.get(first - 1) == Column.ANSWER
                && ordinalOf(headings.get(first)) == 2
                && headings.stream().noneMatch(heading -> ordinalOf(heading) == 1);
    }

    /** A plainer heading wins: "Q" beside "Question" is a number, and "Answer" twice beside "Correct" is two choices. */
    Column roleAmong(List<Heading> all) {
        if (all.stream().noneMatch(other -> other.column == column && other.vagueness < vagueness)) {
            return column;
        }
        return column == Column.ANSWER && vagueness == 1 && Collections.frequency(all, this) > 1
                ? Column.CHOICE
                : Column.IGNORE;
    }

    /** From 1; 0 if it is not the heading of a numbered or lettered choice. */
    private static int ordinalOf(String cell) {
        String words = wordsOf(cell);
        Matcher ordinal = ORDINAL.matcher(words);
        if (Column.CHOICE.vaguenessOf(words).isEmpty() || !ordinal.find()) {
            return 0;
        }
        char first = ordinal.group().charAt(0);
        return Character.isDigit(first) ? Integer.parseInt(ordinal.group()) : first - 'a' + 1;
    }

    private static String wordsOf(String cell) {
        String plain = REMARK.matcher(
                        Normalizer.normalize(cell, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT))
                .replaceAll("");
        return GAPS.matcher(NUMBER_SIGN.matcher(plain).replaceAll(" no"))
                .replaceAll(" ")
                .strip();
    }
}
