package dev.typeathon.infra.contests;

import dev.typeathon.command.contests.Deadlines;
import dev.typeathon.command.contests.Deadlines.Deadline;
import dev.typeathon.infra.store.Store;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** The table of deadlines. */
@Component
final class SqlDeadlines implements Deadlines {
    private final Store store;

    SqlDeadlines(Store store) {
        this.store = store;
    }

    @Override
    public void add(Deadline deadline) {
        boolean known = store.sql()
                .sql("SELECT 1 FROM deadlines WHERE stream = ? AND due = ?")
                .params(keyOf(deadline))
                .query(Integer.class)
                .optional()
                .isPresent();
        if (!known) {
            write("INSERT INTO deadlines (stream, due) VALUES (?, ?) ON CONFLICT DO NOTHING", deadline);
        }
    }

    @Override
    public List<Deadline> dueAt(Instant now) {
        return store.sql()
                .sql("SELECT stream, due FROM deadlines WHERE due <= ? ORDER BY due")
                .param(now.toEpochMilli())
                .query((row, number) -> new Deadline(row.getString(1), Instant.ofEpochMilli(row.getLong(2))))
                .list();
    }

    @Override
    public void remove(Deadline deadline) {
        write("DELETE FROM deadlines WHERE stream = ? AND due = ?", deadline);
    }

    private void write(String statement, Deadline deadline) {
        store.write(sql -> sql.sql(statement).params(keyOf(deadline)).update());
    }

    /** Rounds up to a whole millisecond. */
    private static List<Object> keyOf(Deadline deadline) {
        return List.of(
                deadline.stream(), deadline.due().plusMillis(1).minusNanos(1).toEpochMilli());
    }
}
