package dev.typeathon.command.content.reading;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row's tidy cells, without the empty ones at its end.
 *
 * @param fault why its cells cannot be trusted
 */
record Row(int line, List<String> cells, @Nullable String fault) {
    static final int MOST_CELLS = 256;

    private static final Pattern RULE = Pattern.compile("[-=_]{3,}|");

    static Row of(int line, Stream<String> raw) {
        List<String> cells = raw.limit(MOST_CELLS).map(Text::tidy).toList();
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return new Row(line, cells.subList(0, width), null);
    }

    Row faulty(String why) {
        return new Row(line, cells, why);
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    int width() {
        return cells.size();
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Whether it is empty, a ruled line or a comment. */
    boolean saysNothing() {
        return fault == null
                && (cells.stream().allMatch(cell -> RULE.matcher(cell).matches())
                        || (width() == 1 && cell(0).startsWith("#")));
    }
}
