package dev.typeathon.infra.export;

import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Settle;
import dev.typeathon.command.contests.Evidence;
import dev.typeathon.infra.contests.QuizRoom;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Makes every event of a quiz for the room happen. */
final class QuizEvents {

    private static final int SECONDS = 600;

    private QuizEvents() {}

    static void happen(Server server, Api player) {
        var room = new QuizRoom(server.operator(), QuizRoom.TYPED, SECONDS);
        room.join(player);
        room.start();
        room.bet(player, 1, 1_000).expect(200);
        room.answer(player, 1, "Quito").expect(200);
        room.next(1).expect(204);
        room.bet(player, 2, 100).expect(200);
        room.answer(player, 2, player.name()).expect(200);
        room.accept(2, player.name()).expect(204);
        room.next(2).expect(204);

        var interrupted = new QuizRoom(server.operator(), QuizRoom.TYPED, SECONDS);
        interrupted.join(player);
        interrupted.start();
        // As a node would that came back after the deadline.
        Clock later = Clock.offset(Clock.systemUTC(), Duration.ofSeconds(SECONDS + 1));
        try (Store store = Store.existing(new StoreLocation(server.data(), null))) {
            var resources =
                    List.<Object>of(later, new Random(1), Library.shipped(), new Evidence(store.log(), later::instant));
            AggregateCatalogue.commands(store.events(), true, resources)
                    .send(new Settle(interrupted.stream(), Set.of()));
        }
    }
}
