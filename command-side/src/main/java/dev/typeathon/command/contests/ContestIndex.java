package dev.typeathon.command.contests;

import java.util.List;

/** Finds contests in the log. */
public interface ContestIndex {
    List<String> joinedBy(String player);

    /** Those that have never recorded their final places. */
    List<String> undecided();
}
