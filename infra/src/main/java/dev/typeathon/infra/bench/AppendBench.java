package dev.typeathon.infra.bench;

import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.store.Store;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.ArrayList;
import java.util.List;
import org.axonframework.eventsourcing.eventstore.EventStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code typeathon bench append}: the write path, between Axon's stock set-up and the database's ceiling. */
@Command(
        name = "append",
        description = "Time durable commands beside stock Axon and plain inserts, and weigh a key on disk.")
final class AppendBench extends Benchmark {
    /** As many as the web server has. */
    private static final int THREADS = 200;

    private static final int ROWS_A_COMMIT = 1_000;
    private static final int ROUNDS = 3;

    private record Row(String stream, int sequence, String type, int revision, long time, String payload) {}

    @Option(names = "--games", description = "The 30-second games of each round (400).")
    int games = 400;

    @Override
    void run() throws Exception {
        mustBeWithin("--games", games, 1, 5_000);
        var ours = new ArrayList<Double>();
        var stock = new ArrayList<Double>();
        var plain = new ArrayList<Double>();
        List<Row> rows = List.of();
        for (int round = 0; round <= ROUNDS; round++) {
            progress(round == 0 ? "Warming up." : "Round %d of %d.".formatted(round, ROUNDS));
            try (Store store = Store.open(scratch.store())) {
                ours.add(play(store.events()));
                rows = store.sql()
                        .sql("SELECT stream, sequence, type, revision, time, payload FROM events ORDER BY position")
                        .query((row, number) -> new Row(
                                row.getString(1),
                                row.getInt(2),
                                row.getString(3),
                                row.getInt(4),
                                row.getLong(5),
                                row.getString(6)))
                        .list();
            }
            try (var axon = new StockAxon(scratch.store())) {
                stock.add(play(axon.events()));
                if (axon.count() != rows.size()) {
                    throw new Failure("Stock Axon stored %d events, and ours %d.".formatted(axon.count(), rows.size()));
                }
            }
            try (Store store = Store.open(scratch.store())) {
                plain.add(insert(store, rows));
            }
        }
        List.of(ours, stock, plain).forEach(withWarmUp -> withWarmUp.remove(0));
        print(
                "through commands: %,.0f events a second (%,d events, median of %d rounds)",
                rate(rows, ours), rows.size(), ROUNDS);
        print(
                "stock Axon:       %,.0f events a second; ours is %s times that",
                rate(rows, stock), Timing.ratios(stock, ours));
        print(
                "plain inserts:    %,.0f events a second; ours is %s of that",
                rate(rows, plain), Timing.ratios(plain, ours));
        print(
                "disk:             %.0f bytes a key event, with indexes",
                bytesEach(rows.stream()
                        .filter(row -> row.type().equals("typing.key-pressed"))
                        .toList()));
    }

    private static double rate(List<Row> rows, List<Double> seconds) {
        return rows.size() / Timing.median(seconds);
    }

    private double play(EventStore store) throws Exception {
        var playing = new Games(store);
        return Timing.seconds(() -> Timing.inParallel(
                THREADS,
                games,
                number -> playing.play(playing.begin(number, Games.idOf(number), TextRequest.timed(30)), 1_000)));
    }

    private static double insert(Store store, List<Row> rows) throws Exception {
        try (Connection connection = store.connections().getConnection();
                PreparedStatement insert = connection.prepareStatement(
                        "INSERT INTO events (stream, sequence, type, revision, time, payload) VALUES (?, ?, ?, ?, ?, ?)")) {
            connection.setAutoCommit(false);
            return Timing.seconds(() -> {
                for (int from = 0; from < rows.size(); from += ROWS_A_COMMIT) {
                    for (Row row : rows.subList(from, Math.min(rows.size(), from + ROWS_A_COMMIT))) {
                        insert.setString(1, row.stream());
                        insert.setInt(2, row.sequence());
                        insert.setString(3, row.type());
                        insert.setInt(4, row.revision());
                        insert.setLong(5, row.time());
                        insert.setString(6, row.payload());
                        insert.addBatch();
                    }
                    insert.executeBatch();
                    connection.commit();
                }
            });
        }
    }

    private double bytesEach(List<Row> keys) throws Exception {
        try (Store store = Store.open(scratch.store())) {
            String size = store.shared()
                    ? "SELECT pg_total_relation_size('events')"
                    : "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()";
            long empty = store.sql().sql(size).query(Long.class).single();
            insert(store, keys);
            return (store.sql().sql(size).query(Long.class).single() - empty) / (double) keys.size();
        }
    }
}
