package dev.typeathon.events.tournaments;

import java.util.List;

/** Finds tournaments in the log. Each list holds their ids, the latest first. */
public interface TournamentIndex {
    List<String> all();

    List<String> joinedBy(String player);
}
