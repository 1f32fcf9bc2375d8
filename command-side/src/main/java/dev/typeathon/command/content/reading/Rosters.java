package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.players.PlayerName;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A class list, as Canvas, Moodle, Brightspace or Classroom export it, or as a teacher types it. */
public final class Rosters {
    private static final int LONGEST_NAME = 200;
    private static final List<Column> OWN_LOGINS = List.of(Column.LOGIN, Column.EMAIL);
    private static final String GRADEBOOK_ROW =
            "(?i)(max )?points( possible)?|(due )?date|(class |overall )?average|fecha|puntos";

    private Rosters() {}

    /** @throws Refusal if the file as a whole cannot be read, or is past a limit */
    public static Reading<Student> read(byte[] file) {
        return read(file, Layout.DETECTED);
    }

    public static Reading<Student> read(byte[] file, Layout layout) {
        var collector = new ItemCollector<Student>();
        var firstLines = new HashMap<String, Integer>();
        Source source = Source.open(file, "students", layout);
        List<Cells> body = source.rows(TableSchema.ROSTER, collector);
        List<Column> logins = body.isEmpty() ? OWN_LOGINS : logins(body.get(0).byColumn());
        for (Cells cells : body) {
            if (cells.used().size() == 1
                    && cells.row().cells().stream().anyMatch(cell -> cell.matches(GRADEBOOK_ROW))) {
                collector.leaveOut(cells.row(), "a gradebook's own row", false);
            } else {
                collector.attempt(cells.row().line(), () -> student(cells, logins, firstLines));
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

    private static Student student(Cells cells, List<Column> logins, Map<String, Integer> firstLines) {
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
        Integer first = firstLines.putIfAbsent(name.key(), cells.row().line());
        if (first != null) {
            throw Text.refusal("The name %s is already on line %s.", name.text(), first);
        }
        return new Student(name.text(), fullName, Text.checked("The class", cells.first(Column.CLASS), LONGEST_NAME));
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
