package dev.typeathon.ui.games;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.fairplay.GameReviews;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.EventType;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.reviews.FlaggedGame;
import dev.typeathon.query.reviews.ReviewQueue;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.ui.access.Caller;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Shows the review of a game as far as the caller may see it, for its page and for the API alike. */
@Component
class Reviews {

    /**
     * @param decision {@code accepted}, {@code voided} or {@code restored}
     * @param author an organiser's or a teacher's name
     */
    record Entry(String decision, String author, String reason, Instant time) {}

    /**
     * Findings and decisions are for the game's player and whoever oversees it. Anyone else sees neither.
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
    private final Accounts accounts;
    private final GameAccess access;
    private final GameReviews decisions;
    private final ReviewQueue queue;

    Reviews(Games games, Accounts accounts, GameAccess access, GameReviews decisions, ReadModels models) {
        this.accounts = accounts;
        this.access = access;
        this.queue = new ReviewQueue(models);
        this.games = games;
        this.decisions = decisions;
    }

    Dossier dossier(Caller caller, String id) {
        StoredGame game = games.find(id);
        access.mustKnowOf(caller, game);
        ReviewStatus status = games.review(game);
        if (!caller.is(game.player()) && !access.oversees(caller, game)) {
            return new Dossier(id, status, List.of(), List.of(), List.of());
        }
        return new Dossier(
                id,
                status,
                game.all(Flagged.class)
                        .flatMap(flag -> flag.findings().stream())
                        .toList(),
                games.decisions(game).stream().map(this::entry).toList(),
                game.status() == GameStatus.FINISHED
                                && refusalToDecide(caller, game).isEmpty()
                        ? Verdict.openAt(status)
                        : List.of());
    }

    /** A game's page is open to everyone, so the right to decide is checked here, at the click. */
    Dossier decide(Caller caller, String id, Verdict verdict, String reason) {
        refusalToDecide(caller, games.find(id)).ifPresent(refusal -> {
            throw refusal;
        });
        decisions.decide(id, verdict, caller.author(), reason);
        return dossier(caller, id);
    }

    /** The flagged games that the caller can decide, the latest first. */
    Paged<FlaggedGame> waitingFor(Caller caller, Paging paging) {
        return queue.page(
                paging,
                flagged -> caller.organiser()
                        || games.outline(flagged.game())
                                .filter(game -> refusalToDecide(caller, game).isEmpty())
                                .isPresent());
    }

    private Optional<Refusal> refusalToDecide(Caller caller, StoredGame game) {
        if (caller.organiser()) {
            return Optional.empty();
        }
        if (!access.oversees(caller, game)) {
            return Optional.of(
                    Refusal.forbidden("This is for organisers, and for the teacher of the game's contest or class."));
        }
        if (games.accountOf(game.player()).filter(Account::isStaff).isPresent()) {
            return Optional.of(
                    Refusal.forbidden("Only an organiser can decide on the game of a teacher or an organiser."));
        }
        List<LoggedEvent> earlier = games.decisions(game);
        return !earlier.isEmpty()
                        && accounts.isOrganiser(
                                ((Decision) earlier.get(earlier.size() - 1).event()).author())
                ? Optional.of(Refusal.forbidden("An organiser has decided on this game, and only one can change that."))
                : Optional.empty();
    }

    private Entry entry(LoggedEvent logged) {
        Decision decision = (Decision) logged.event();
        String unnamed =
                StreamIds.prefixOf(decision.author()).isEmpty() ? "the operator" : "a former organiser or teacher";
        String what = EventType.of(decision).name().substring("review.".length());
        return new Entry(what, games.nameOf(decision.author()).orElse(unnamed), decision.reason(), logged.time());
    }
}
