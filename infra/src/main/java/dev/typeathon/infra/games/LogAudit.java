package dev.typeathon.infra.games;

import dev.typeathon.command.audit.Audit;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.UnreadableEvent;
import dev.typeathon.infra.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Audits every stream of a store, one at a time, so that memory does not grow with the log. */
public final class LogAudit {

    private static final int PAGE = 1_000;

    /** What was read, and how many streams had a fault. */
    public record Totals(long games, long events, long faults) {}

    private final Store store;
    private final BiConsumer<String, String> report;
    private long games;
    private long events;
    private long faults;

    private LogAudit(Store store, BiConsumer<String, String> report) {
        this.store = store;
        this.report = report;
    }

    /** @param report takes each faulty stream's id, and a sentence on what is wrong */
    public static Totals run(Store store, BiConsumer<String, String> report) {
        var audit = new LogAudit(store, report);
        audit.forEach("SELECT DISTINCT stream FROM events WHERE stream > ? ORDER BY stream LIMIT ?", audit::check);
        audit.forEach(
                "SELECT id FROM streams WHERE id > ? AND NOT EXISTS (SELECT 1 FROM events WHERE stream = streams.id)"
                        + " ORDER BY id LIMIT ?",
                stream -> audit.fault(stream, "All its events are missing."));
        return new Totals(audit.games, audit.events, audit.faults);
    }

    private void forEach(String pageOfIds, Consumer<String> action) {
        String after = "";
        List<String> page;
        do {
            page = store.sql()
                    .sql(pageOfIds)
                    .params(after, PAGE)
                    .query((row, number) -> row.getString(1))
                    .list();
            for (String stream : page) {
                action.accept(stream);
                after = stream;
            }
        } while (page.size() == PAGE);
    }

    private void check(String id) {
        boolean game = GameKind.of(id).isPresent();
        games += game ? 1 : 0;
        // Asked before the events are read, so that a game which ends meanwhile is not taken for one cut short.
        boolean ended = game && isClosed(id);
        try {
            List<LoggedEvent> stream = store.log().stream(id);
            events += stream.size();
            games += Audit.isQuiz(stream) ? 1 : 0;
            Audit.faultIn(stream)
                    .or(() -> ended ? missingEnd(stream) : Optional.empty())
                    .ifPresent(what -> fault(id, what));
        } catch (UnreadableEvent e) {
            fault(id, String.valueOf(e.getMessage()));
        }
    }

    private boolean isClosed(String game) {
        return store.sql()
                .sql("SELECT id FROM streams WHERE id = ? AND NOT open")
                .param(game)
                .query(String.class)
                .optional()
                .isPresent();
    }

    private static Optional<String> missingEnd(List<LoggedEvent> stream) {
        boolean whole = stream.isEmpty() || stream.get(stream.size() - 1).event() instanceof GameEnded;
        return whole ? Optional.empty() : Optional.of("It has ended, but its last events are missing.");
    }

    private void fault(String stream, String what) {
        faults++;
        report.accept(stream, what);
    }
}
