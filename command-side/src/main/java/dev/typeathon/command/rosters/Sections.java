package dev.typeathon.command.rosters;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.Reading;
import dev.typeathon.command.content.reading.Reading.Columns;
import dev.typeathon.command.content.reading.Student;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.command.contests.Titles;
import dev.typeathon.events.players.NameKey;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The classes that a roster's class column names. */
final class Sections {
    static final int MOST = 200;

    private static final String AND = " and ";
    private static final int LIKE_BEGINNING = 3;
    private static final Pattern BLANKS = Pattern.compile("[\\p{IsWhite_Space}\\p{Cc}\\p{Cs}]+");

    /** @param logins those of its students, as {@link NameKey}s */
    record Section(String name, Set<String> logins) {}

    private final Set<String> cells;
    private final boolean asCanvasWrites;

    private Sections(Reading<Student> roster) {
        Columns columns = roster.columns();
        cells = roster.items().stream().map(row -> keyOf(row.className())).collect(Collectors.toSet());
        asCanvasWrites = columns != null && columns.headings().stream().anyMatch("Section"::equalsIgnoreCase);
    }

    /** In the roster's order, each under its first spelling. */
    static List<Section> of(Reading<Student> roster) {
        var reader = new Sections(roster);
        Map<String, Section> byKey = new LinkedHashMap<>();
        for (Student row : roster.items()) {
            for (String named : reader.namedIn(row.className())) {
                if (!keyOf(named).isEmpty()) {
                    String name = fitted(named);
                    byKey.computeIfAbsent(keyOf(name), key -> new Section(name, new LinkedHashSet<>()))
                            .logins()
                            .add(NameKey.of(row.name()));
                }
            }
        }
        if (byKey.size() > MOST) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    "A roster names at most %d classes, and this one names %d. Check its class column, or split the file."
                            .formatted(MOST, byKey.size()));
        }
        return List.copyOf(byKey.values());
    }

    /** The form in which the names of classes are compared: "7 b" is "7B". */
    static String keyOf(String name) {
        return BLANKS.matcher(NameKey.of(name)).replaceAll("");
    }

    /** Canvas lists sections as "A and B" or "A, B, and C". But "Art and Design" is one class. */
    private List<String> namedIn(String cell) {
        if (asCanvasWrites && cell.contains("," + AND)) {
            return List.of(cell.split(", (and )?"));
        }
        for (int at = cell.indexOf(AND); at >= 0; at = cell.indexOf(AND, at + 1)) {
            String first = cell.substring(0, at);
            String second = cell.substring(at + AND.length());
            if (areTwo(first, second)) {
                return List.of(first, second);
            }
        }
        return List.of(cell);
    }

    private boolean areTwo(String first, String second) {
        boolean firstAlone = cells.contains(keyOf(first));
        boolean secondAlone = cells.contains(keyOf(second));
        return asCanvasWrites
                ? firstAlone || secondAlone || first.regionMatches(0, second, 0, LIKE_BEGINNING)
                : firstAlone && secondAlone;
    }

    /** Long names of sections differ at one end or the other, so it is the middle that goes. */
    private static String fitted(String name) {
        int half = ContestPlan.LONGEST_NAME / 2;
        return Titles.checked(
                "A class",
                name.codePointCount(0, name.length()) <= ContestPlan.LONGEST_NAME
                        ? name
                        : name.substring(0, name.offsetByCodePoints(0, half - 1))
                                + "…"
                                + name.substring(name.offsetByCodePoints(name.length(), -half)));
    }
}
