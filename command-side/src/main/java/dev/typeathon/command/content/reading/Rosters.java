package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.events.players.NameKey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A class list, as Canvas, Moodle, Brightspace or Classroom export it, or as a teacher types it. */
public final class Rosters {
    private static final int LONGEST_NAME = 200;
    private static final List<Column> OWN_LOGINS = List.of(Column.LOGIN, Column.EMAIL);
    private static final String GRADEBOOK_ROW =
            "(?i)(max )?points( possible)?|(due )?date|(class |overall )?average|fecha|puntos";

    /** Where a name first stands. The same person may come again in another class. */
    private record Listing(int line, String person, Set<String> classes) {}

    private Rosters() {}

    /** @throws Refusal if the file as a whole cannot be read, or is past a limit */
    public static Reading<Student> read(byte[] file) {
        return read(file, Layout.DETECTED);
    }

    public static Reading<Student> read(byte[] file, Layout layout) {
        var collector = new ItemCollector<Student>();
        var firstLines = new HashMap<String, Listing>();
        Source source = Source.open(file, "students", layout);
        List<Cells> body = source.rows(TableSchema.ROSTER, collector);
        List<Column> logins = body.isEmpty() ? OWN_LOGINS : logins(body.get(0).byColumn());
        for (Cells cells : body) {
            if (cells.used().size() == 1
                    && cells.row().cells().stream().anyMatch(cell -> cell.matches(GRADEBOOK_ROW))) {
                collector.leaveOut(cells.row(), "a gradebook's own row", false);
            } else {
                collector.attempt(cells.row().line(), () -> student(cells, logins, firstLines, collector));
            }
        }
        if (!logins.equals(OWN_LOGINS)) {
            collector.note(0, "No column holds logins, so " + (logins.isEmpty() ? "names" : "IDs") + " are used.");
        }
        return collector.reading("students", source);
    }

    /** What the columns of a roster can be. */
    public static List<Column> columns() {
        return TableSchema.ROSTER.columns;
    }

    private static Student student(
            Cells cells, List<Column> logins, Map<String, Listing> firstLines, ItemCollector<Student> collector) {
        String fullName = Text.checked("The full name", fullName(cells), LONGEST_NAME);
        String inOrder = fullName.replaceFirst("(.+), (.+)", "$2 $1").toLowerCase(Locale.ROOT);
        String made = inOrder.replaceAll("[.,()\"]", "").replace(' ', '.');
        String login = logins.isEmpty() ? made : cells.first(logins.toArray(Column[]::new));
        if (fullName.matches("Student, Test|Test Student") && login.matches("\\p{XDigit}{32,}|")) {
            throw new Unusable(fullName, "the account with which Canvas previews a course");
        }
        if (login.isEmpty()) {
            throw Text.refusal("%s has no login or email address.", fullName);
        }
        PlayerName name = name(login);
        String className = Text.checked("The class", cells.first(Column.CLASS), LONGEST_NAME);
        String person = NameKey.of(login + " " + fullName);
        int line = cells.row().line();
        Listing first = firstLines.computeIfAbsent(name.key(), key -> new Listing(line, person, new HashSet<>()));
        if (!first.person().equals(person) || !first.classes().add(NameKey.of(className))) {
            throw Text.refusal("The name %s is already on line %s.", name.text(), first.line());
        }
        if (logins.isEmpty() && first.classes().size() > 1) {
            collector.note(line, "%s is taken to be the student of line %s, in another class.", fullName, first.line());
        }
        return new Student(name.text(), fullName, className);
    }

    /** Beside a first name or a surname alone, "Name" may be the other part. */
    private static String fullName(Cells cells) {
        String first = cells.first(Column.FIRST_NAME);
        String whole = cells.first(Column.FULL_NAME);
        String last = cells.first(Column.LAST_NAME);
        boolean partial = whole.isEmpty() || (first.isEmpty() != last.isEmpty() && !whole.contains(first + last));
        return partial ? String.join(" ", first, whole, last) : whole;
    }

    /** A student's number stands in only where the table has no logins or addresses, and if it is no row's number. */
    private static List<Column> logins(Map<Column, List<String>> firstRow) {
        List<String> ids = firstRow.getOrDefault(Column.STUDENT_ID, List.of());
        boolean own = OWN_LOGINS.stream().anyMatch(firstRow::containsKey);
        return own ? OWN_LOGINS : ids.isEmpty() || ids.get(0).matches("\\d") ? List.of() : List.of(Column.STUDENT_ID);
    }

    /** Brightspace puts # before a login, and no name holds an apostrophe. */
    private static PlayerName name(String login) {
        try {
            return new PlayerName(TableReader.whole(login.replaceAll("^#|['’]|@.*", "")));
        } catch (Refusal refusal) {
            throw new Refusal(Text.quote(login) + " cannot be a name. " + refusal.getMessage());
        }
    }
}
