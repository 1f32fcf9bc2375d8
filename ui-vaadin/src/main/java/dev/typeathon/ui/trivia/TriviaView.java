package dev.typeathon.ui.trivia;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinSession;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.trivia.Show;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.events.GameKind;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.games.Games;
import dev.typeathon.ui.games.StoredGame;
import java.io.Serializable;
import java.util.Optional;

/** {@code /trivia}: the lobby, or a game. The game's id stands in the address, so that a reload resumes it. */
@Route(value = "trivia", layout = Frame.class)
@PageTitle("Trivia · Type-A-Thon")
@OpenTo(Audience.GUESTS)
@StyleSheet("context://css/trivia.css")
public final class TriviaView extends Div implements BeforeEnterObserver {
    private static final String GAME = "game";

    /** The session's latest game, to come back to from another page, and its choices, to offer again. */
    private record Latest(String game, NewQuiz choices) implements Serializable {}

    private final transient Library library;
    private final transient Games games;
    private final transient Commands commands;
    private final transient PageMoves moves;

    TriviaView(Library library, Games games, Commands commands, PageMoves moves) {
        this.library = library;
        this.games = games;
        this.commands = commands;
        this.moves = moves;
        addClassName("page");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        QueryParameters query = entry.getLocation().getQueryParameters();
        Optional<Latest> latest = Optional.ofNullable(VaadinSession.getCurrent().getAttribute(Latest.class));
        Optional<String> named = query.getSingleParameter(GAME);
        if (named.isPresent()) {
            play(tableOf(games.find(named.get())));
        } else if (latest.isPresent() && canGoOn(latest.get().game())) {
            entry.forwardTo(
                    TriviaView.class, QueryParameters.of(GAME, latest.get().game()));
        } else {
            NewQuiz choices = latest.map(Latest::choices).orElse(NewQuiz.USUAL);
            removeAll();
            add(new H1("Trivia"), new Lobby(library, choices, this::deal));
        }
    }

    private boolean canGoOn(String id) {
        try {
            StoredGame game = games.find(id);
            return game.running() && Caller.current().is(game.player());
        } catch (Refusal erased) {
            return false;
        }
    }

    private static Table tableOf(StoredGame game) {
        if (game.kind() != GameKind.TRIVIA) {
            throw Refusal.unknown("This is not a trivia game.");
        }
        Caller.current().actor().mustOwnGameOf(game.player());
        return Table.of(game.id(), Show.of(game.events()));
    }

    private void deal(NewQuiz choices) {
        Table table = commands.send(choices.asCommand(Caller.current().actor()));
        VaadinSession.getCurrent().setAttribute(Latest.class, new Latest(table.id(), choices));
        UI.getCurrent()
                .getPage()
                .getHistory()
                .replaceState(null, new Location("trivia", QueryParameters.of(GAME, table.id())));
        play(table);
    }

    private void play(Table table) {
        var heading = new H1("Trivia");
        heading.addClassName("visually-hidden");
        removeAll();
        add(heading, new LiveQuiz(table, moves));
    }
}
