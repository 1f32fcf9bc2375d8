package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A row's tidy cells, without the empty ones at its end.
 *
 * @param stored how many cells it has with those
 * @param fault why its cells cannot be trusted; empty if they can
 */
record Row(int line, List<String> cells, int stored, String fault) {
    static final int MOST_CELLS = 256;
    static final Row NONE = new Row(0, List.of(), 0, "");
    private static final Pattern RULED = Pattern.compile("(?::?[-=_]{3,}+:? ?)*+");

    static Row of(int line, Stream<String> raw) {
        List<String> cells = raw.limit(MOST_CELLS).map(Text::tidy).toList();
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return new Row(line, cells.subList(0, width), cells.size(), "");
    }

    Row faulty(String why) {
        return fault.isEmpty() ? new Row(line, cells, stored, why) : this;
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

    String text() {
        return String.join(" ", filled());
    }

    /** Whether it is more than empty, a ruled line or a comment. */
    boolean saysSomething() {
        boolean comment = width() == 1 && cell(0).matches("#(?!\\d).*|[,;]+");
        return !fault.isEmpty() || !(comment || RULED.matcher(text()).matches());
    }
}
