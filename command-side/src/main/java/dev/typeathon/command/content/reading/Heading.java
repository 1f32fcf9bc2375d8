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
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What a heading says, whatever its case, accents, punctuation and remarks. Vagueness 0 is the plainest naming. */
record Heading(Column column, int vagueness) {
    private static final Pattern REMARK = Pattern.compile("\\((?![0-9a-j]\\)).*| [-\u2013\u2014] .{4,}|\\p{M}");
    private static final Pattern ORDINAL = Pattern.compile("\\d{1,2}$|(?<!wron|choic|fals|alternativ)[a-j]$");

    static Heading of(String cell, List<Column> candidates) {
        String words = wordsOf(cell);
        Stream<Heading> all = candidates.stream().map(column -> new Heading(column, column.vaguenessOf(words)));
        return all.filter(heading -> heading.vagueness >= 0).findFirst().orElse(new Heading(Column.IGNORE, 0));
    }

    static List<Column> roles(List<String> cells, List<Column> candidates) {
        List<Heading> all = cells.stream().map(cell -> of(cell, candidates)).toList();
        var roles = new ArrayList<>(all.stream().map(one -> one.roleAmong(all)).toList());
        int first = roles.indexOf(Column.CHOICE);
        List<Integer> ordinals = cells.stream().map(Heading::ordinalOf).toList();
        // In "Correct answer, Option 2, Option 3", an answer of 2 is no choice's number.
        if (first > 0 && roles.get(first - 1) == Column.ANSWER && ordinals.get(first) == 2 && !ordinals.contains(1)) {
            Collections.replaceAll(roles, Column.CHOICE, Column.WRONG);
        }
        // After "A, B, C, D", the column "Answer 1" is no fifth choice.
        boolean lettered = first >= 0 && wordsOf(cells.get(first)).matches("((option|choice) ?)?a");
        for (int index = first + 1; lettered && index < cells.size(); index++) {
            roles.set(index, wordsOf(cells.get(index)).matches("answer ?\\d") ? Column.ANSWER : roles.get(index));
        }
        return roles;
    }

    /** The indexes of the columns in use. "Option 1" comes first wherever it stands, if all choices are numbered. */
    static List<Integer> order(Row header, List<Column> roles) {
        var places = new ArrayList<>(IntStream.range(0, roles.size()).boxed().toList());
        places.removeIf(index -> roles.get(index) == Column.IGNORE);
        if (places.stream().allMatch(at -> roles.get(at) != Column.CHOICE || ordinalOf(header.cell(at)) > 0)) {
            places.sort(Comparator.comparing(index -> ordinalOf(header.cell(index))));
        }
        return places;
    }

    /** From 1; 0 if it is not the heading of a numbered or lettered choice. */
    private static int ordinalOf(String cell) {
        Matcher last = ORDINAL.matcher(wordsOf(cell));
        boolean counts = of(cell, List.of(Column.CHOICE, Column.WRONG)).column != Column.IGNORE && last.find();
        return counts ? NumberUtils.toInt(last.group(), last.group().charAt(0) - 'a' + 1) : 0;
    }

    /** Whether it is unlikely to be an item's text, as "key" or "back" may be. */
    boolean isPlain() {
        return column != Column.IGNORE && vagueness < (column == Column.ANSWER ? 2 : 1);
    }

    /** A plainer heading wins: "Q" beside "Question" is a number, and "Answer" beside "Correct" is a choice. */
    private Column roleAmong(List<Heading> all) {
        if (all.stream().noneMatch(other -> other.column == column && other.vagueness < vagueness)) {
            return column;
        }
        return column == Column.ANSWER && vagueness == 1 ? Column.CHOICE : Column.IGNORE;
    }

    private static String wordsOf(String cell) {
        String apart = Normalizer.normalize(StringUtils.left(cell, 200), Normalizer.Form.NFKD);
        String plain = REMARK.matcher(apart.toLowerCase(Locale.ROOT)).replaceAll("");
        return plain.replaceAll("#(?! ?\\d)", " no").replaceAll("\\P{LD}+", " ").strip();
    }
}
