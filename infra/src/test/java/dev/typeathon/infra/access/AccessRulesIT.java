package dev.typeathon.infra.access;

import dev.typeathon.infra.harness.Server;
import dev.typeathon.ui.access.Audience;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Needs no browser and no database, so that every build finds a route that is open to the wrong people. */
class AccessRulesIT {
    @Test
    void everyRouteAndViewKeepsToItsStatedAudience() throws IOException {
        try (Server server = Server.prepared()) {
            server.start();
            new ClassWalk(server).everyDoor();
            Walk.everyDoor(
                    server,
                    server.newPlayer("pat"),
                    server.newOrganiser("olga"),
                    Set.of(Audience.DOOR, Audience.EVERYONE, Audience.GUESTS));
        }
    }
}
