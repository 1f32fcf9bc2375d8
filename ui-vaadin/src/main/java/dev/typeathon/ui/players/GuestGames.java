package dev.typeathon.ui.players;

import com.vaadin.flow.server.VaadinServletRequest;
import dev.typeathon.command.Actor;
import dev.typeathon.command.players.Roll;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.PlayerInput;
import dev.typeathon.ui.access.Cookies;
import org.springframework.stereotype.Component;

/** What was played in a browser before its login. It is read from the log, so it does not wait for the read models. */
@Component
final class GuestGames {
    private final Cookies cookies;
    private final Roll roll;
    private final EventLog log;

    GuestGames(Cookies cookies, Roll roll, EventLog log) {
        this.cookies = cookies;
        this.roll = roll;
        this.log = log;
    }

    /** In the current view's browser. A text that was shown and never typed is not a game. */
    long count() {
        return cookies.guest(VaadinServletRequest.getCurrent()).stream()
                .flatMap(guest -> roll.streamsOf(Actor.of(guest)).stream())
                .filter(stream -> GameKind.of(stream).isPresent())
                .filter(game -> log.stream(game).stream().anyMatch(logged -> logged.event() instanceof PlayerInput))
                .count();
    }
}
