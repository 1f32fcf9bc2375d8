package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.players.PlayerName;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A class list, as Canvas, Moodle, Brightspace or Classroom export it, or as a teacher types it. */
public final class Rosters {
    private static final int LONGEST_NAME = 200;
    private static final String GRADEBOOK_ROW = "(?i)points( possible)?|(due )?date|(class |overall )?average";

    private Rosters() {}

    /** @throws Refusal if the file as a whole cannot be read, or is past a limit */
    public static Reading<Student> read(byte[] file) {
        return read(file, Layout.DETECTED);
    }

    public static Reading<Student> read(byte[] file, Layout layout) {
        var collector = new ItemCollector<Student>();
        var firstLines = new HashMap<String, Integer>();
        TabularData table = Source.open(file, "students", layout).table(TableSchema.ROSTER);
        List<Cells> body = new TableReader(table, TableSchema.ROSTER, collector).body(layout);
        for (Cells cells : body) {
            if (cells.used().size() == 1
                    && cells.row().cells().stream().anyMatch(cell -> cell.matches(GRADEBOOK_ROW))) {
                collector.leaveOut(cells.row(), "a gradebook's own row", false);
            } else {
                collector.attempt(cells.row().line(), () -> student(cells, firstLines));
            }
        }
        if (!body.isEmpty() && logins(body.get(0)).length == 0) {
            collector.note(0, "No column holds logins, so they are made from the names.");
            collector.noteUnusedColumns();
        }
        return collector.reading("students", layout);
    }

    /** What the columns of a roster can be. */
    public static List<Column> columns() {
        return TableSchema.ROSTER.columns;
    }

    private static Student student(Cells cells, Map<String, Integer> firstLines) {
        String fullName = Text.checked("The full name", fullName(cells), LONGEST_NAME);
        String made = fullName.replaceFirst("(.+), (.+)", "$2 $1")
                .replaceAll("[.,()\"]", "")
                .replace(' ', '.');
        String login = logins(cells).length == 0 ? made.toLowerCase(Locale.ROOT) : cells.first(logins(cells));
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

    /** Beside a first name alone, "Name" is the surname. */
    private static String fullName(Cells cells) {
        String first = cells.first(Column.FIRST_NAME);
        String whole = cells.first(Column.FULL_NAME);
        String last = cells.first(Column.LAST_NAME, Column.FULL_NAME);
        return !whole.isEmpty() && (whole.contains(first) || !last.equals(whole)) ? whole : first + " " + last;
    }

    /** A student's number stands in only where the table has no logins or addresses. */
    private static Column[] logins(Cells cells) {
        Set<Column> all = cells.byColumn().keySet();
        boolean own = all.contains(Column.LOGIN) || all.contains(Column.EMAIL);
        return Stream.of(Column.LOGIN, Column.EMAIL, own ? Column.IGNORE : Column.STUDENT_ID)
                .filter(all::contains)
                .toArray(Column[]::new);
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
