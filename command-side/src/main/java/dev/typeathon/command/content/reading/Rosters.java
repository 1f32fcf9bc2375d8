package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.PlayerName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class list, as Canvas or Moodle export it. */
public final class Rosters {
    private static final TableSchema SCHEMA = new TableSchema(
            List.of(Column.LOGIN, Column.EMAIL, Column.FULL_NAME, Column.FIRST_NAME, Column.LAST_NAME),
            List.of(List.of(Column.LOGIN, Column.EMAIL)),
            List.of(),
            row -> true);
    private static final int LONGEST_FULL_NAME = 200;

    private Rosters() {}

    /** @throws Refusal if the file as a whole cannot be read, or is past a limit */
    public static Reading<Student> read(byte[] file) {
        return read(file, Layout.DETECTED);
    }

    public static Reading<Student> read(byte[] file, Layout layout) {
        var collector = new ItemCollector<Student>();
        var firstLines = new HashMap<String, Integer>();
        TabularData table = Source.open(file, "students").table(SCHEMA);
        for (Cells cells : table.body(SCHEMA, layout, collector)) {
            if (cells.row().cells().stream().noneMatch("Points Possible"::equalsIgnoreCase)) {
                collector.attempt(cells.line(), () -> student(cells, firstLines));
            }
        }
        return collector.reading(table.format(), "students");
    }

    private static Student student(Cells cells, Map<String, Integer> firstLines) {
        String parts = (cells.first(Column.FIRST_NAME) + " " + cells.first(Column.LAST_NAME)).strip();
        String whole = cells.first(Column.FULL_NAME);
        String fullName = Limits.checkLength("The full name", whole.isEmpty() ? parts : whole, LONGEST_FULL_NAME);
        String login = cells.first(Column.LOGIN).isEmpty() ? cells.first(Column.EMAIL) : cells.first(Column.LOGIN);
        if (fullName.equals("Student, Test") && login.matches("\\p{XDigit}{32,}|")) {
            throw new Unusable("\"Student, Test\" is the account with which Canvas previews a course.");
        }
        if (login.isEmpty()) {
            throw new Refusal("%s has no login or email address.".formatted(Text.quote(fullName)));
        }
        PlayerName name = name(QuestionTable.whole(login.split("@", 2)[0]));
        Integer first = firstLines.putIfAbsent(name.key(), cells.line());
        if (first != null) {
            throw new Refusal("The name %s is already on line %s.".formatted(Text.quote(name.text()), first));
        }
        return new Student(name.text(), fullName);
    }

    private static PlayerName name(String login) {
        try {
            return new PlayerName(login);
        } catch (Refusal refusal) {
            throw new Refusal("%s cannot be a name. %s".formatted(Text.quote(login), refusal.getMessage()));
        }
    }
}
