package dev.typeathon.command.content.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which column is which, as an organiser says it.
 *
 * @param roles from left to right; empty to go by the headings
 * @param headerLine the line of the headings, 0 if there are none, or null to look for them
 */
public record Layout(List<Column> roles, @Nullable Integer headerLine) {
    public static final Layout DETECTED = new Layout(List.of(), null);

    public static Layout of(@Nullable List<String> labels, @Nullable Integer headerLine) {
        return new Layout(
                labels == null
                        ? List.of()
                        : labels.stream().map(Column::labelled).toList(),
                headerLine);
    }
}
