package dev.typeathon.ui.export;

import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.export.Dataset;
import dev.typeathon.query.registry.GameRegistry;
import java.io.IOException;
import java.io.OutputStream;

/** @deprecated Use {@link dev.typeathon.query.export.Export}. */
@Deprecated
public final class Export {
    /** @deprecated Use {@link Dataset}. */
    @Deprecated
    public enum Table {
        GAMES,
        KEYS
    }

    private final dev.typeathon.query.export.Export moved;

    public Export(EventLog log, Accounts accounts, Envelope envelope) {
        moved = new dev.typeathon.query.export.Export(
                log, new AccountDirectory(accounts), envelope, GameRegistry::cellsOf);
    }

    public void events(Selection selection, OutputStream to) throws IOException {
        moved.events(selection.moved(), to);
    }

    public void table(Table table, Selection selection, boolean raw, OutputStream to) throws IOException {
        moved.csv(Dataset.valueOf(table.name()), selection.moved(), raw, to);
    }
}
