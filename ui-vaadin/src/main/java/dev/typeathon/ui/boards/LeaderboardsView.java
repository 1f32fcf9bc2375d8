package dev.typeathon.ui.boards;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinService;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;
import java.util.HashMap;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;

/** {@code /leaderboards}: a tab for each board, above the open one. */
@Route(value = LeaderboardsView.PATH, layout = Frame.class)
@PageTitle("Leaderboards")
@OpenTo(Audience.EVERYONE)
@StyleSheet("context://css/boards.css")
public final class LeaderboardsView extends Div implements AfterNavigationObserver {
    static final String PATH = "leaderboards";

    private final transient Boards boards;
    private final transient Map<Board, NativeButton> tabs = new HashMap<>();
    private final Div tabBar = Parts.box("board-tabs");

    /** @deprecated the router makes this view; navigate to it */
    @Deprecated
    public LeaderboardsView() {
        this(VaadinService.getCurrent().getInstantiator().getOrCreate(Boards.class));
    }

    @Autowired
    LeaderboardsView(Boards boards) {
        this.boards = boards;
        addClassName("page");
        tabBar.getElement().setAttribute("role", "group").setAttribute("aria-label", "Boards");
    }

    @Override
    public void afterNavigation(AfterNavigationEvent arrival) {
        BoardAddress asked = BoardAddress.of(arrival.getLocation().getQueryParameters(), boards.all());
        removeAll();
        tabBar.removeAll();
        var panel = new BoardPanel(boards, asked, this::moved);
        for (Board board : boards.all()) {
            NativeButton tab = Parts.button(board.title(), () -> panel.turnTo(board));
            tabs.put(board, tab);
            tabBar.add(tab);
        }
        press(asked.board());
        add(new H1("Leaderboards"), Parts.box("stack", tabBar, panel));
    }

    private void moved(BoardAddress address) {
        press(address.board());
        UI.getCurrent().getPage().getHistory().replaceState(null, new Location(PATH, address.query()));
    }

    private void press(Board open) {
        tabs.forEach((board, tab) -> {
            tab.setClassName("primary", board.equals(open));
            tab.getElement().setAttribute("aria-pressed", String.valueOf(board.equals(open)));
        });
    }
}
