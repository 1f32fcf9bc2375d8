package dev.typeathon.query.export;

import java.io.IOException;
import java.util.List;

/** One of the CSV tables. */
interface Rows {
    List<String> columns();

    void write(PlayedGame game, Csv csv) throws IOException;
}
