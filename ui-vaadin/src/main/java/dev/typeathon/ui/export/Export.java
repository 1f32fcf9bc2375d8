package dev.typeathon.ui.export;

import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.trivia.Show;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.trivia.TriviaEvent;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes the log out, a page at a time. It ends where the log ended when it began, so it is safe beside a running
 * server.
 */
public final class Export {
    private static final int PAGE = 5_000;

    /** The CSV tables. */
    public enum Table {
        GAMES,
        KEYS
    }

    private final EventLog log;
    private final Accounts accounts;
    private final Envelope envelope;

    public Export(EventLog log, Accounts accounts, Envelope envelope) {
        this.log = log;
        this.accounts = accounts;
        this.envelope = envelope;
    }

    /** CloudEvents in the order of the log, one a line. */
    public void events(Selection selection, OutputStream to) throws IOException {
        var out = new BufferedOutputStream(to, 1 << 16);
        var theirs = new HashSet<String>();
        long head = log.head();
        long position = 0;
        while (position < head) {
            List<LoggedEvent> page = log.after(position, PAGE);
            position = page.isEmpty() ? head : page.get(page.size() - 1).position();
            for (LoggedEvent logged : page) {
                boolean wanted = selection.player() == null || follow(logged, selection, theirs);
                if (wanted && selection.isRecent(logged) && logged.position() <= head) {
                    envelope.writeLine(selection.player() == null ? logged : disclosed(logged), out);
                }
            }
        }
        out.flush();
    }

    /** A table of whole games, in the order in which they began. */
    public void table(Table table, Selection selection, boolean raw, OutputStream to) throws IOException {
        Csv csv = raw ? Csv.raw(to) : Csv.forSpreadsheets(to);
        Rows rows = table == Table.GAMES ? new GameRows() : new KeyRows();
        csv.row(rows.columns());
        long head = log.head();
        for (long position = 0; position < head; position += PAGE) {
            for (LoggedEvent logged : log.outcomesBetween(position, Math.min(position + PAGE, head))) {
                if (logged.event() instanceof GameStarted start
                        && selection.isTheirs(start)
                        && selection.isRecent(logged)) {
                    List<LoggedEvent> stream = log.stream(logged.stream());
                    if (!stream.isEmpty()) {
                        rows.write(new PlayedGame(stream, ownerOf(start.player()), ReviewStatus.of(stream, log)), csv);
                    }
                }
            }
        }
        csv.flush();
    }

    /** Whether an event is in one of the player's streams, which it learns from their first events. */
    private static boolean follow(LoggedEvent logged, Selection selection, Set<String> theirs) {
        if (logged.event() instanceof Owned first && selection.isTheirs(first)) {
            theirs.add(logged.stream());
        }
        return theirs.contains(logged.stream());
    }

    /** One player's events may be handed to that player, so they hold no trivia answer that is still secret. */
    private LoggedEvent disclosed(LoggedEvent logged) {
        List<LoggedEvent> quiz =
                logged.event() instanceof TriviaEvent.Started ? log.stream(logged.stream()) : List.of();
        return quiz.isEmpty() ? logged : Show.disclosedStartOf(quiz);
    }

    private PlayedGame.Owner ownerOf(String id) {
        return accounts.withId(id)
                .or(() -> accounts.withGuest(id))
                .map(account -> new PlayedGame.Owner(account.id(), account.name()))
                .orElseGet(() -> new PlayedGame.Owner(id, id));
    }
}
