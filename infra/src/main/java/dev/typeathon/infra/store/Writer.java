package dev.typeathon.infra.store;

import dev.typeathon.command.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.axonframework.modelling.command.ConcurrencyException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The node's one writer. It commits all that is waiting in one transaction, so many commands share one disk sync. */
final class Writer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Writer.class);
    private static final int MOST_WAITING = 2_000;
    /** On a fast disk, commits of one command each would spend the processor on syncs. A lone command does not wait. */
    private static final long LEAST_NANOS_APART = 8_000_000;

    private static final int WORTH_A_COMMIT = 32;

    private final Database database;
    private final BlockingQueue<Write> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final Thread thread = new Thread(this::run, "writer");
    private final Counter appends = Metrics.counter("typeathon.appends");
    private final Timer commits = Metrics.timer("typeathon.commits");
    /** The connection of the transaction in progress. Only the writer's thread uses this. */
    private @Nullable DataSource turn;

    private volatile boolean closed;
    private volatile boolean failing;

    Writer(Database database) {
        this.database = database;
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns when the write is on disk. */
    void commit(Write write) {
        synchronized (this) {
            if (closed || !waiting.offer(write)) {
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "The server is too busy to store this. Try again shortly.");
            }
            if (waiting.size() == WORTH_A_COMMIT) {
                LockSupport.unpark(thread);
            }
        }
        try {
            write.done().join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    boolean failing() {
        return failing;
    }

    /** For a library that takes its own connections: inside a write the writer's, and elsewhere a reader's. */
    Connection connection() throws SQLException {
        return (Thread.currentThread().equals(thread) ? Objects.requireNonNull(turn) : database.reading())
                .getConnection();
    }

    private void run() {
        long lastBegan = System.nanoTime();
        while (!closed || !waiting.isEmpty()) {
            var group = new ArrayList<Write>();
            try {
                Write first = waiting.poll(100, TimeUnit.MILLISECONDS);
                if (first != null) {
                    group.add(first);
                    awaitCompany(lastBegan + LEAST_NANOS_APART);
                    lastBegan = System.nanoTime();
                    waiting.drainTo(group);
                    commitTogether(group);
                }
            } catch (InterruptedException | RuntimeException | Error e) {
                // Whatever went wrong, nobody may be left waiting, and the next group gets its chance.
                fail(group, e);
            }
        }
    }

    private void awaitCompany(long until) {
        for (long left = until - System.nanoTime();
                left > 0 && waiting.size() < WORTH_A_COMMIT;
                left = until - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    private void commitTogether(List<Write> group) {
        long began = System.nanoTime();
        try {
            database.commit(connection -> insert(connection, group));
            commits.record(System.nanoTime() - began, TimeUnit.NANOSECONDS);
            if (failing) {
                LOG.info("The store can be written to again.");
                failing = false;
            }
            for (Write write : group) {
                appends.increment(write.events().size());
                write.done().complete(null);
            }
        } catch (Database.RolledBack e) {
            if (group.size() > 1) {
                group.forEach(write -> commitTogether(List.of(write)));
            } else if (e.getCause() instanceof Refusal
                    || e.getCause() instanceof ConcurrencyException
                    || e.getCause() instanceof UnableToClaimTokenException) {
                group.get(0).done().completeExceptionally(e.getCause());
            } else {
                fail(group, e);
            }
        } catch (SQLException e) {
            fail(group, e);
        }
    }

    private void insert(Connection connection, List<Write> group) throws SQLException {
        ErasedRows.refuseAnyOf(
                connection,
                group.stream().flatMap(write -> write.ids().stream()).toList());
        try {
            EventRows.insert(
                    connection,
                    group.stream().flatMap(write -> write.events().stream()).toList());
        } catch (SQLException e) {
            if (Database.isDuplicate(e)) {
                throw new ConcurrencyException("Another command appended to this stream first.", e);
            }
            throw e;
        }
        List<Consumer<JdbcClient>> sideRows =
                group.stream().flatMap(write -> write.sideRows().stream()).toList();
        if (!sideRows.isEmpty()) {
            turn = new SingleConnectionDataSource(connection, true);
            JdbcClient sql = JdbcClient.create(turn);
            sideRows.forEach(rows -> rows.accept(sql));
        }
    }

    private void fail(List<Write> group, Throwable cause) {
        if (!failing) {
            report(cause);
            failing = true;
        }
        var refusal = new Refusal(Refusal.Kind.UNAVAILABLE, "The store cannot be written to now. Try again shortly.");
        group.forEach(write -> write.done().completeExceptionally(refusal));
    }

    /** A database's own message says enough. Anything else is a fault of this program, and needs its trace. */
    private static void report(Throwable failure) {
        String sentence = "The store cannot be written to. Pages keep their keys and try again.";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                LOG.error(
                        "{} The cause: {}",
                        sentence,
                        NestedExceptionUtils.getMostSpecificCause(cause).getMessage());
                return;
            }
        }
        LOG.error(sentence, failure);
    }

    /** Commits what is waiting, and takes no more. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
