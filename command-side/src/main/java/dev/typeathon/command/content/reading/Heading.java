package dev.typeathon.command.content.reading;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
        List<Integer> ordinals = IntStream.range(0, roles.size())
                .mapToObj(index -> roles.get(index) != Column.CHOICE
                        ? -1
                        : index < headings.size() ? ordinalOf(headings.get(index)) : 0)
                .toList();
        return IntStream.range(0, roles.size())
                .boxed()
                .sorted(Comparator.comparing(index -> ordinals.contains(0) ? 0 : ordinals.get(index)))
                .toList();
    }

    static List<Column> roles(List<String> cells, List<Column> candidates) {
        List<Heading> headings =
                cells.stream().map(cell -> of(cell, candidates)).toList();
        var roles = new ArrayList<>(
                headings.stream().map(heading -> heading.roleAmong(headings)).toList());
        int first = roles.indexOf(Column.CHOICE);
        // In "Correct answer, Option 2, Option 3", an answer of 2 is no choice's number.
        if (first > 0
                && roles.get(first - 1) == Column.ANSWER
                && ordinalOf(cells.get(first)) == 2
                && cells.stream().noneMatch(cell -> ordinalOf(cell) == 1)) {
            Collections.replaceAll(roles, Column.CHOICE, Column.WRONG);
        }
        // After "A, B, C, D", the column "Answer 1" is no fifth choice.
        for (int index = first + 1; first >= 0 && index < cells.size(); index++) {
            if (wordsOf(cells.get(first)).matches("((option|choice) ?)?a")
                    && wordsOf(cells.get(index)).matches("answer ?\\d")) {
                roles.set(index, Column.ANSWER);
            }
        }
        return roles;
    }

    /** Whether it is unlikely to be an item's text, as "key" or "back" may be. */
    boolean isPlain() {
        return column != Column.IGNORE && vagueness < (column == Column.ANSWER ? 2 : 1);
    }

    /** A plainer heading wins: "Q" beside "Question" is a number, and "Answer" twice beside "Correct" is two choices. */
    private Column roleAmong(List<Heading> all) {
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
