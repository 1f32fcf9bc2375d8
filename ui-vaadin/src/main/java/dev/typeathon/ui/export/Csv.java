package dev.typeathon.ui.export;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @deprecated Use {@link dev.typeathon.query.export.Csv}. */
@Deprecated
public final class Csv implements Flushable {
    private final dev.typeathon.query.export.Csv moved;

    private Csv(dev.typeathon.query.export.Csv moved) {
        this.moved = moved;
    }

    public static Csv forSpreadsheets(OutputStream out) throws IOException {
        return new Csv(dev.typeathon.query.export.Csv.forSpreadsheets(out));
    }

    public static Csv raw(OutputStream out) {
        return new Csv(dev.typeathon.query.export.Csv.raw(out));
    }

    public void row(@Nullable Object... cells) throws IOException {
        moved.row(cells);
    }

    public void row(List<? extends @Nullable Object> cells) throws IOException {
        moved.row(cells);
    }

    @Override
    public void flush() throws IOException {
        moved.flush();
    }
}
