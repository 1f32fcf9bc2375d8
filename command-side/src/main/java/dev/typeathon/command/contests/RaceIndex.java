package dev.typeathon.command.contests;

import java.util.List;

/** Finds what races among friends need in the log. */
public interface RaceIndex {
    /** How many of the races that this player hosts have not been closed. */
    int openRacesOf(String host);

    /** The ids of the typing games that were last finished and ranked, the latest first. */
    List<String> latestRankedGames(int limit);
}
