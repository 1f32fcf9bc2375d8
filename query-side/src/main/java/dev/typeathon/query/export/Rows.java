package dev.typeathon.query.export;

import java.io.IOException;
import java.util.List;

/** One of the CSV tables. Scripts may count its columns, so a new one goes at the end. */
interface Rows {
    List<String> columns();

    /** Whether games of a kind can have rows here. Those that cannot are not read. */
    default boolean covers(GameCells kind) {
        return true;
    }

    void write(PlayedGame game, Csv csv) throws IOException;
}
