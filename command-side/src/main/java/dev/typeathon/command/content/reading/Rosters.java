package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.command.players.PlayerName;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A class list, as Canvas, Moodle, Brightspace or Classroom export it, or as a teacher types it. */
public final class Rosters {
    private static final int LONGEST_NAME = 200;
    private static final List<Column> LOGINS = List.of(Column.LOGIN, Column.EMAIL, Column.STUDENT_ID);
    private static final Pattern GRADEBOOK_ROW =
            Pattern.compile("(?i)points( possible)?|(due )?date|(class |overall )?average");

    private Rosters() {}

    /** @throws Refusal if the file as a whole cannot be read, or is past a limit */
    public static Reading<Student> read(byte[] file) {
        return read(file, Layout.DETECTED);
    }

    public static Reading<Student> read(byte[] file, Layout layout) {
        var collector = new ItemCollector<Student>(layout);
        var firstLines = new HashMap<String, Integer>();
        TabularData table = Source.open(file, "students").table(TableSchema.ROSTER, layout);
        List<Cells> body = table.body(TableSchema.ROSTER, layout, collector);
        for (Cells cells : body) {
            if (cells.used().size() == 1
                    && GRADEBOOK_ROW.matcher(cells.row().filled().get(0)).matches()) {
                collector.leaveOut(cells.row(), "a gradebook's own row", false);
            } else {
                collector.attempt(cells.line(), () -> student(cells, firstLines));
            }
        }
        if (!body.isEmpty() && Collections.disjoint(body.get(0).roles(), LOGINS)) {
            collector.note(0, "No column holds logins, so they are made from the names.");
            collector.noteUnusedColumns();
        }
        return collector.reading(table.format(), "students");
    }

    /** What the columns of a roster can be. */
    public static List<Column> columns() {
        return TableSchema.ROSTER.columns;
    }

    private static Student student(Cells cells, Map<String, Integer> firstLines) {
        String given = cells.first(Column.FIRST_NAME);
        String whole = cells.first(Column.FULL_NAME);
        // Beside a first name alone, "Name" is the surname.
        String fullName = Text.checked(
                "The full name",
                whole.isEmpty() || !(whole.contains(given) || cells.roles().contains(Column.LAST_NAME))
                        ? given + " " + whole + cells.first(Column.LAST_NAME)
                        : whole,
                LONGEST_NAME);
        String login = loginOf(cells, fullName);
        if (fullName.matches("Student, Test|Test Student") && login.matches("\\p{XDigit}{32,}|")) {
            throw new Unusable(fullName, "the account with which Canvas previews a course");
        }
        if (login.isEmpty()) {
            throw new Refusal("%s has no login or email address.".formatted(Text.quote(fullName)));
        }
        PlayerName name;
        try {
            // Brightspace puts # before a login, and no name holds an apostrophe.
            name = new PlayerName(TabularData.whole(login.replaceAll("^#|['’]|@.*", "")));
        } catch (Refusal refusal) {
            throw new Refusal("%s cannot be a name. %s".formatted(Text.quote(login), refusal.getMessage()));
        }
        Integer first = firstLines.putIfAbsent(name.key(), cells.line());
        if (first != null) {
            throw new Refusal("The name %s is already on line %s.".formatted(Text.quote(name.text()), first));
        }
        return new Student(name.text(), fullName, Text.checked("The class", cells.first(Column.CLASS), LONGEST_NAME));
    }

    /** A number stands in only where the table has no logins or addresses, and a name where it has no numbers either. */
    private static String loginOf(Cells cells, String fullName) {
        if (!cells.all(Column.LOGIN, Column.EMAIL).isEmpty()) {
            return cells.first(cells.first(Column.LOGIN).isEmpty() ? Column.EMAIL : Column.LOGIN);
        }
        return cells.roles().contains(Column.STUDENT_ID)
                ? cells.first(Column.STUDENT_ID)
                : fullName.replaceFirst("(.+), (.+)", "$2 $1")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[.,()\"]", "")
                        .replace(' ', '.');
    }
}
