package dev.typeathon.ui.games;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Parts;

/** {@code /reviews}: what {@code /admin/fair-play} has, for a teacher too. */
@Route(value = "reviews", layout = Frame.class)
@PageTitle("Games to review · Type-A-Thon")
@OpenTo(Audience.STAFF)
public final class ReviewsView extends Div {
    ReviewsView(ReviewQueueSection queue) {
        addClassName("page");
        add(new H1("Games to review"), queue.content());
        if (!Caller.current().organiser()) {
            add(
                    Parts.text(
                            "muted",
                            "These are from your own contests and assignments. The game of a teacher or an organiser waits for an organiser; a contest goes on without it if you remove its player."));
        }
    }
}
