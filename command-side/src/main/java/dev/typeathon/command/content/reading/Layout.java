package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to understand a table, as an organiser says it.
 *
 * @param roles from left to right; empty to go by the headings
 * @param headerLine the line of the headings, 0 if there are none, or null to look for them
 * @param separator what stands between the cells of a text, or its name; null to look for it
 */
public record Layout(
        List<Column> roles,
        @Nullable Integer headerLine,
        @Nullable String separator) {
    public static final int LONGEST_SEPARATOR = 10;
    private static final Map<String, String> NAMED =
            Map.of("tab", "\t", "\\t", "\t", "comma", ",", "semicolon", ";", "space", " ", "pipe", "|", "colon", ":");
    public static final Layout DETECTED = new Layout(List.of(), null);

    public Layout {
        separator = separator == null ? null : NAMED.getOrDefault(separator.toLowerCase(Locale.ROOT), separator);
        if (separator != null && !separator.matches(".{1,%d}".formatted(LONGEST_SEPARATOR))) {
            throw new Refusal("A separator is 1 to 10 characters on one line, or a name such as tab.");
        }
    }

    public Layout(List<Column> roles, @Nullable Integer headerLine) {
        this(roles, headerLine, null);
    }

    public static Layout of(@Nullable List<String> labels, @Nullable Integer headerLine) {
        Stream<String> given = Stream.ofNullable(labels).flatMap(List::stream);
        return new Layout(given.map(Column::labelled).toList(), headerLine);
    }

    boolean isStated() {
        return !roles.isEmpty() || separator != null;
    }

    public Layout separatedBy(@Nullable String between) {
        return new Layout(roles, headerLine, between);
    }
}
