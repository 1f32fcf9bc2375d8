package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A server starts on a store as a crash leaves it: an erasure is recorded, and nothing is deleted yet. */
@Tag("slow")
class ErasureIT {
    @Test
    void anErasureThatACrashCutOffIsFinished() {
        try (Server server = Server.prepared();
                Store store = Store.open(new StoreLocation(server.data(), null))) {
            Commands commands = AggregateCatalogue.commands(store.events(), false, List.of(store.accounts()));
            commands.send(new Register("p-leaver", new PlayerName("Hildegard"), "hash"));
            commands.send(new Register("p-stayer", new PlayerName("Ada"), "hash"));
            commands.send(new Erase(Actor.of("p-leaver")));
            assertThat(store.log().stream("p-leaver")).isNotEmpty();

            server.start();

            Api.eventually().until(() -> store.log().stream("p-leaver").isEmpty());
            assertThat(store.log().stream("p-stayer")).isNotEmpty();
        }
    }
}
