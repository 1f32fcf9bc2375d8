package dev.typeathon.ui.games;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.GameHiding;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Moments;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.frame.PerGame;
import dev.typeathon.ui.profile.HideButton;
import java.util.Optional;
import org.springframework.util.StringUtils;

/** {@code /games/{id}}: who played a game, how it stands with the organisers, and its replay. */
@Route(value = "games", layout = Frame.class)
@PageTitle("Replay · Type-A-Thon")
@StyleSheet("context://css/game.css")
@OpenTo(Audience.EVERYONE)
public final class GameView extends Div implements HasUrlParameter<String> {

    private static final String WHAT_FOLLOWS_A_FLAG =
            "That is what an automatic check found, and no verdict. You need do nothing: an organiser or a teacher will watch the"
                    + " replay, and accept or void it. Their reason will stand here.";

    private final transient Games games;
    private final transient GameAccess access;
    private final transient GameHiding hiding;
    private final transient Reviews reviews;
    private final transient PerGame<Replay> replays;

    GameView(Games games, GameAccess access, GameHiding hiding, Reviews reviews, PerGame<Replay> replays) {
        this.games = games;
        this.access = access;
        this.hiding = hiding;
        this.reviews = reviews;
        this.replays = replays;
        addClassName("page");
    }

    @Override
    public void setParameter(BeforeEvent entry, String id) {
        show(id);
    }

    private void show(String id) {
        StoredGame game = games.find(id);
        removeAll();
        if (games.isWithheld(game, Caller.current())) {
            add(
                    new H1("Replay"),
                    Parts.empty("Log in to see this game", "It is shown only to those who log in with a password."));
            return;
        }
        Div head =
                Parts.box("game-head", new H1(StringUtils.capitalize(game.kind().label()) + " game"));
        add(head);
        if (access.mayKnowOf(Caller.current(), game)) {
            head.add(byline(game));
        }
        if (access.keptFrom(Caller.current(), game)) {
            add(Parts.empty("This game is private", access.audienceOf(game) + " If it is yours, log in."));
            return;
        }
        Optional<Refusal> refusal = access.refusalToWatch(Caller.current(), game);
        if (refusal.isPresent() || game.running()) {
            add(Parts.empty("No replay yet", refusal.map(Refusal::getMessage).orElse("This game is still running.")));
            return;
        }
        var review = new ReviewCard(reviews, id);
        if (games.review(game) == ReviewStatus.PENDING && Caller.current().is(game.player())) {
            review.add(new Paragraph(WHAT_FOLLOWS_A_FLAG));
        }
        add(replays.of(game.kind()).of(game));
        // A doubt comes before the figures that it concerns.
        addComponentAtIndex(games.review(game).counts() ? getComponentCount() : 1, review);
    }

    private Component byline(StoredGame game) {
        Component player = games.nameOf(game.player())
                .<Component>map(name -> new Anchor(Parts.profileOf(name), name))
                .orElseGet(() -> new Span("A guest"));
        Div line = Parts.row(player, Parts.text("muted", Moments.spell(game.createdAt())));
        if (game.status() == GameStatus.ABANDONED) {
            line.add(Parts.text("badge", "Left before the end"));
        }
        Caller caller = Caller.current();
        if (games.isPrivate(game.id())) {
            line.add(Parts.text("badge", "Private"));
        } else if (caller.canPlay()
                && hiding.refusalToHide(caller.actor(), game.events()).isEmpty()) {
            line.add(new HideButton(hiding, game.id(), "this game", () -> show(game.id())));
        }
        return line;
    }
}
