package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.trivia.Show;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.games.Games;
import dev.typeathon.ui.games.StoredGame;
import java.time.Clock;

/** {@code /trivia}: the lobby, or a game. The game's id stands in the address, so that a reload resumes it. */
@Route(value = "trivia", layout = Frame.class)
@PageTitle("Trivia · Type-A-Thon")
@OpenTo(Audience.GUESTS)
@StyleSheet("context://css/trivia.css")
public final class TriviaView extends Div implements BeforeEnterObserver {
    private final transient Library library;
    private final transient Games games;
    private final transient Clock clock;
    private final transient ObjectMapper json;

    TriviaView(Library library, Games games, Clock clock, ObjectMapper json) {
        this.library = library;
        this.games = games;
        this.clock = clock;
        this.json = json;
        addClassName("page");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        TriviaPage.Opening opening = entry.getLocation()
                .getQueryParameters()
                .getSingleParameter("game")
                .map(this::resume)
                .orElseGet(() -> new TriviaPage.Lobby(library.list(PackKind.QUESTIONS)));
        removeAll();
        add(new TriviaPage(opening, Caller.current().account().isEmpty(), json));
    }

    private TriviaPage.Opening resume(String id) {
        StoredGame game = games.find(id);
        if (game.kind() != GameKind.TRIVIA) {
            throw Refusal.unknown("This is not a trivia game.");
        }
        Caller.current().actor().mustOwnGameOf(game.player());
        Table table = Table.of(game.id(), Show.of(game.events()));
        return new TriviaPage.Game(table, TimeLeft.of(table, clock));
    }
}
