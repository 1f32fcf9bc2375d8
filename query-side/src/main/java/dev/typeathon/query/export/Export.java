package dev.typeathon.query.export;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes the log out, a page at a time. It ends where the log ended when it began, so it is safe beside a running
 * server.
 */
public final class Export {
    private static final int PAGE = 5_000;

    private final EventLog log;
    private final PlayerDirectory players;
    private final Envelope envelope;
    private final Function<GameKind, GameCells> cells;

    public Export(EventLog log, PlayerDirectory players, Envelope envelope, Function<GameKind, GameCells> cells) {
        this.log = log;
        this.players = players;
        this.envelope = envelope;
        this.cells = cells;
    }

    /** CloudEvents in the order of the log, one a line. */
    public void events(Selection selection, OutputStream to) throws IOException {
        var out = new BufferedOutputStream(to, 1 << 16);
        var theirs = new HashSet<String>();
        Redactions redactions = redactionsFor(selection);
        long head = log.head();
        long position = 0;
        while (position < head) {
            List<LoggedEvent> page = log.after(position, PAGE);
            position = page.isEmpty() ? head : page.get(page.size() - 1).position();
            for (LoggedEvent logged : page) {
                redactions.note(logged);
                boolean wanted = selection.isEveryones() || follow(logged, selection, theirs);
                if (wanted && selection.isRecent(logged) && logged.position() <= head) {
                    Optional<LoggedEvent> shown =
                            redactions.redact(selection.isEveryones() ? logged : disclosed(logged));
                    if (shown.isPresent()) {
                        envelope.writeLine(shown.get(), out);
                    }
                }
            }
        }
        out.flush();
    }

    /** A table of whole games, in the order in which they began. */
    public void csv(Dataset dataset, Selection selection, boolean raw, OutputStream to) throws IOException {
        Csv csv = raw ? Csv.raw(to) : Csv.forSpreadsheets(to);
        Rows rows = dataset.rows();
        csv.row(rows.columns());
        Redactions redactions = redactionsFor(selection);
        var attempts = new ContestAttempts(log);
        long head = log.head();
        for (long position = 0; position < head; position += PAGE) {
            for (LoggedEvent logged : log.outcomesBetween(position, Math.min(position + PAGE, head))) {
                redactions.note(logged);
                if (logged.event() instanceof QuizEvent.QuestionOpened opened
                        && opened.number() == 1
                        && dataset == Dataset.ANSWERS
                        && selection.isRecent(logged)) {
                    new QuizAnswerRows(log, players, selection).write(logged.stream(), csv);
                } else if (logged.event() instanceof GameStarted start
                        && selection.isTheirs(start)
                        && selection.isRecent(logged)
                        && rows.covers(cellsOf(logged))) {
                    List<LoggedEvent> stream = log.stream(logged.stream());
                    if (!stream.isEmpty()) {
                        var game = new PlayedGame(
                                stream,
                                cellsOf(logged),
                                sharedCells(stream, selection, attempts),
                                ReviewStatus.of(stream, log),
                                PracticeSet.setsAside((GameStarted) logged.event(), log),
                                redactions.withhold(logged.stream()));
                        rows.write(game, csv);
                    }
                }
            }
        }
        csv.flush();
    }

    private Map<String, @Nullable Object> sharedCells(
            List<LoggedEvent> stream, Selection selection, ContestAttempts attempts) {
        LoggedEvent first = stream.get(0);
        var start = (GameStarted) first.event();
        PlayerDirectory.Owner owner = players.ownerOf(start.player());
        var shared = new HashMap<String, @Nullable Object>();
        shared.put("game", first.stream());
        shared.put("kind", GameKind.of(first.stream()).orElseThrow().label());
        shared.put("player", selection.pseudonymous() ? owner.id() : owner.name());
        shared.put("playerId", owner.id());
        shared.put("mode", cellsOf(first).mode(start));
        shared.put("contest", start.contest());
        shared.put("practice", false);
        shared.put("private", false);
        shared.putAll(cellsOf(first).settings(stream, log));
        shared.putAll(attempts.cellsOf(first.stream(), start));
        return shared;
    }

    private Redactions redactionsFor(Selection selection) {
        var parts = new ArrayList<Redaction>();
        if (selection.pseudonymous()) {
            parts.add(new NameRedaction());
            parts.add(new QuizRedaction());
            parts.add(new TournamentRedaction());
            parts.add(new ClassRedaction());
            for (GameKind kind : GameKind.values()) {
                parts.add(cells.apply(kind).redaction(log, players));
            }
        }
        return new Redactions(parts);
    }

    /** Whether an event is in one of the player's streams, which it learns from their first events. */
    private static boolean follow(LoggedEvent logged, Selection selection, Set<String> theirs) {
        if (logged.event() instanceof Owned first && selection.isTheirs(first)) {
            theirs.add(logged.stream());
        }
        return theirs.contains(logged.stream());
    }

    /** One player's events may be handed to that player, so they hold nothing that is still secret. */
    private LoggedEvent disclosed(LoggedEvent logged) {
        return logged.event() instanceof GameStarted ? cellsOf(logged).disclosed(logged, log) : logged;
    }

    private GameCells cellsOf(LoggedEvent start) {
        return cells.apply(GameKind.of(start.stream()).orElseThrow());
    }
}
