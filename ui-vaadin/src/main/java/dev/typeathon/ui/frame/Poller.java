package dev.typeathon.ui.frame;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.shared.Registration;

/**
 * Runs a refresh each second, by Vaadin's poll, while it is on a page. A page has room for one.
 *
 * <p>While the server is away it says so, and keeps trying. If the session is gone by then, or a request hangs, the
 * page is loaded again. So a live view keeps in its address whatever it must not lose.
 */
@Tag("poll-watchdog")
@JsModule("context://js/poll-watchdog.js")
public final class Poller extends Component {
    private static final int EVERY_MILLIS = 1_000;
    private static final int NEVER = -1;

    private final transient Runnable refresh;

    public Poller(Runnable refresh) {
        this.refresh = refresh;
        addClassName("problem");
        getElement().setAttribute("role", "status");
    }

    @Override
    protected void onAttach(AttachEvent attached) {
        UI page = attached.getUI();
        page.setPollInterval(EVERY_MILLIS);
        page.getReconnectDialogConfiguration().setReconnectInterval(EVERY_MILLIS);
        Registration polls = page.addPollListener(poll -> {
            // A view is disabled when its viewer may no longer see it, but the polls go to the page around it.
            if (getElement().isEnabled()) {
                refresh.run();
            }
        });
        addDetachListener(detached -> {
            polls.remove();
            page.setPollInterval(NEVER);
            detached.unregisterListener();
        });
    }
}
