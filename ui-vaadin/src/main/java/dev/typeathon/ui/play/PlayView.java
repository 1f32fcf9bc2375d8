package dev.typeathon.ui.play;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.typing.TypingView;

/**
 * Sends whoever navigates to it on to the typing page.
 *
 * @deprecated use {@link TypingView}
 */
@Deprecated
@Route("play")
@OpenTo(Audience.GUESTS)
public final class PlayView extends Div implements BeforeEnterObserver {
    PlayView() {}

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        entry.forwardTo(TypingView.class, entry.getLocation().getQueryParameters());
    }
}
