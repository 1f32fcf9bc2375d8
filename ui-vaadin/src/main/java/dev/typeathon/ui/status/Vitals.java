package dev.typeathon.ui.status;

import java.util.List;

/** The server's own measurements, which {@code infra} takes. */
public interface Vitals {
    /**
     * @param appended events that this node has stored since it started
     * @param commitMillis the mean time of its commits
     * @param slowestCommitMillis the longest of the last few minutes
     */
    record Status(
            long position,
            long appended,
            double commitMillis,
            double slowestCommitMillis,
            long gamesInPlay,
            List<ReaderStatus> readers) {}

    Status now();
}
