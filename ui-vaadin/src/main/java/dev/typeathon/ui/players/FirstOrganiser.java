package dev.typeathon.ui.players;

import dev.typeathon.command.players.OrganiserSetup;
import dev.typeathon.ui.access.Site;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The link that leads to {@link SetupView} while there is no organiser. */
@Component
public final class FirstOrganiser {
    private final OrganiserSetup setup;
    private final Site site;

    FirstOrganiser(OrganiserSetup setup, Site site) {
        this.setup = setup;
        this.site = site;
    }

    public Optional<String> link() {
        return setup.code().map(code -> site.url() + "/setup/" + code);
    }
}
