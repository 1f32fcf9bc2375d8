package dev.typeathon.ui.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.query.tournaments.LiveTournaments;
import dev.typeathon.query.tournaments.TournamentState;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Finds tournaments by their codes. */
@Component
class Tournaments {
    private final LiveTournaments live;

    Tournaments(LiveTournaments live) {
        this.live = live;
    }

    static String pathOf(String code) {
        return "/tournaments/" + code;
    }

    /** @see LiveTournaments#glance */
    <R> R glance(String code, Function<TournamentState, R> query) {
        return live.glance(TournamentIds.ofCode(code), query).orElseThrow(Tournaments::unknown);
    }

    /** @see LiveTournaments#read */
    <R> R read(String code, Function<TournamentState, R> query) {
        return live.read(TournamentIds.ofCode(code), query).orElseThrow(Tournaments::unknown);
    }

    String idOf(String code) {
        return glance(code, TournamentState::id);
    }

    private static Refusal unknown() {
        return Refusal.unknown("There is no tournament with this code.");
    }
}
