package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row's tidy cells, without the empty ones at its end.
 *
 * @param stored how many cells it has with those
 * @param fault why its cells cannot be trusted
 */
record Row(
        int line, List<String> cells, int stored, @Nullable String fault) {
    static final int MOST_CELLS = 256;
    private static final Pattern RULE = Pattern.compile(":?[-=_]{3,}:?|");

    static Row of(int line, Stream<String> raw) {
        List<String> cells = raw.limit(MOST_CELLS).map(Text::tidy).toList();
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return new Row(line, cells.subList(0, width), cells.size(), null);
    }

    Row faulty(String why) {
        return fault == null ? new Row(line, cells, stored, why) : this;
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    int width() {
        return cells.size();
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    String quoted() {
        return Text.quote(String.join(", ", filled()));
    }

    /** Whether it is empty, a ruled line or a comment. */
    boolean saysNothing() {
        return fault == null
                && (cells.stream().allMatch(RULE.asMatchPredicate()) || (width() == 1 && cell(0).startsWith("#")));
    }
}
