package dev.typeathon.ui.games;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.UnorderedList;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.reviews.FlaggedGame;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.frame.AdminSection;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** {@code /admin/fair-play}: the games that await review, each with the way to its replay. */
@Service
@Order(40)
class ReviewQueueSection implements AdminSection {

    @StyleSheet("context://css/game.css")
    static final class Queue extends Div {}

    private final Reviews reviews;
    private final Games games;

    ReviewQueueSection(Reviews reviews, Games games) {
        this.reviews = reviews;
        this.games = games;
    }

    @Override
    public String title() {
        return "Fair play";
    }

    @Override
    public List<Task> tasks() {
        try {
            int waiting = waiting().total();
            String advice = waiting == 0
                    ? "A game that fails a fair-play check waits here."
                    : "They count nowhere until you have looked at their replays.";
            return List.of(new Task("Games to review: " + waiting, advice, waiting > 0));
        } catch (Unavailable down) {
            return List.of(new Task("Games to review", "They cannot be counted now."));
        }
    }

    @Override
    public Component content() {
        try {
            return list(waiting());
        } catch (Unavailable down) {
            return Parts.empty("The list cannot be shown now", "A game can still be decided on its own page.");
        }
    }

    private Paged<FlaggedGame> waiting() {
        return reviews.waitingFor(Caller.current(), Paging.of(null, null));
    }

    private Component list(Paged<FlaggedGame> page) {
        if (page.total() == 0) {
            return Parts.empty("Nothing awaits review", "To void or restore a game, open its replay.");
        }
        var list = new Queue();
        page.rows().forEach(game -> list.add(row(game)));
        if (page.total() > page.rows().size()) {
            list.add(Parts.text("muted", "These are the latest. Earlier ones appear as you decide."));
        }
        return Parts.card("Awaiting review: " + page.total(), list);
    }

    private Component row(FlaggedGame game) {
        var findings = new UnorderedList();
        findings.addClassName("findings");
        game.findings().forEach(finding -> findings.add(ReviewCard.line(finding)));
        String player = games.nameOf(game.player()).orElse(Games.GUEST);
        Anchor replay = Parts.link("/games/" + game.game(), "Review");
        replay.setAriaLabel("Review the game of " + player);
        replay.addClassName("button");
        Div who = Parts.row(Parts.text("flagged-player", player), Parts.text("muted", Moments.spell(game.flaggedAt())));
        return Parts.box("flagged", new Div(who, findings), replay);
    }
}
