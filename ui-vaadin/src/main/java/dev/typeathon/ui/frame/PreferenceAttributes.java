package dev.typeathon.ui.frame;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import dev.typeathon.events.players.Preferences;
import dev.typeathon.ui.access.Caller;
import org.springframework.stereotype.Component;

/** Writes the caller's settings on each page's root element, so that its very first frame has their theme. */
@Component
final class PreferenceAttributes implements VaadinServiceInitListener {
    private static final long serialVersionUID = 1;

    @Override
    public void serviceInit(ServiceInitEvent service) {
        service.addIndexHtmlRequestListener(PreferenceAttributes::write);
    }

    private static void write(IndexHtmlResponse page) {
        Preferences preferences = Caller.current().preferences();
        page.getDocument()
                .getElementsByTag("html")
                .attr("data-text-size", preferences.textSize())
                .attr("data-theme", preferences.theme())
                .attr("data-layout", preferences.layout())
                .attr("data-live-wpm", Boolean.toString(preferences.liveWpm()));
    }
}
