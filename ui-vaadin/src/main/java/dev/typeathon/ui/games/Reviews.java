package dev.typeathon.ui.games;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.fairplay.GameReviews;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.events.EventType;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.ui.access.Caller;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Shows the review of a game as far as the caller may see it, for its page and for the API alike. */
@Component
class Reviews {

    /**
     * @param decision {@code accepted}, {@code voided} or {@code restored}
     * @param author an organiser's name
     */
    record Entry(String decision, String author, String reason, Instant time) {}

    /**
     * Findings and decisions are for the game's player and the organisers. Anyone else sees neither.
     *
     * @param open what the caller can decide now
     */
    record Dossier(
            String game,
            ReviewStatus review,
            List<Finding> findings,
            List<Entry> decisions,
            @JsonIgnore List<Verdict> open) {}

    private final Games games;
    private final GameReviews decisions;

    Reviews(Games games, GameReviews decisions) {
        this.games = games;
        this.decisions = decisions;
    }

    Dossier dossier(Caller caller, String id) {
        StoredGame game = games.find(id);
        ReviewStatus status = games.review(game);
        if (!caller.organiser() && !caller.is(game.player())) {
            return new Dossier(id, status, List.of(), List.of(), List.of());
        }
        return new Dossier(
                id,
                status,
                game.all(Flagged.class)
                        .flatMap(flag -> flag.findings().stream())
                        .toList(),
                games.decisions(game).stream().map(this::entry).toList(),
                caller.organiser() && game.status() == GameStatus.FINISHED ? Verdict.openAt(status) : List.of());
    }

    /** A game's page is open to everyone, so the right to decide is checked here, at the click. */
    Dossier decide(Caller caller, String id, Verdict verdict, String reason) {
        if (!caller.organiser()) {
            throw Refusal.forbidden("This is for organisers.");
        }
        decisions.decide(id, verdict, caller.author(), reason);
        return dossier(caller, id);
    }

    private Entry entry(LoggedEvent logged) {
        Decision decision = (Decision) logged.event();
        String unnamed = StreamIds.prefixOf(decision.author()).isEmpty() ? "the operator" : "a former organiser";
        String what = EventType.of(decision).name().substring("review.".length());
        return new Entry(what, games.nameOf(decision.author()).orElse(unnamed), decision.reason(), logged.time());
    }
}
