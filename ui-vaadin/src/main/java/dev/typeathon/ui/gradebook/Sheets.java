package dev.typeathon.ui.gradebook;

import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.classes.Gradebook;
import dev.typeathon.query.classes.Gradebooks;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.care.PupilCare;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** What the gradebook's page and its routes have in common. */
@Component
class Sheets {
    private final Classes classes;
    private final Gradebooks gradebooks;
    private final Accounts accounts;
    private final PupilCare care;

    Sheets(Classes classes, Gradebooks gradebooks, Accounts accounts, PupilCare care) {
        this.classes = classes;
        this.gradebooks = gradebooks;
        this.accounts = accounts;
        this.care = care;
    }

    /** It refuses anyone but the class's teachers and organisers. It needs no read models. */
    SchoolClass classOf(String classId, Caller caller) {
        return classes.runBy(caller.staff(), classId);
    }

    Sheet of(String classId, Caller caller) {
        SchoolClass group = classOf(classId, caller);
        Gradebook book = gradebooks.of(group);
        Function<Account, String> fullNames = care.fullNamesFor(caller.staff());
        List<Sheet.Line> lines = book.rows().stream()
                .flatMap(row ->
                        accounts
                                .withId(row.pupil())
                                .map(account -> line(row, account, fullNames.apply(account)))
                                .stream())
                .sorted(Comparator.comparing(Sheet.Line::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        return new Sheet(group, lines, book.weakestKeys());
    }

    private static Sheet.Line line(Gradebook.Row row, Account account, String fullName) {
        return new Sheet.Line(account.name(), fullName.isEmpty() ? null : fullName, account.suspended(), row);
    }
}
