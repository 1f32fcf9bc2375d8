package dev.typeathon.infra.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Commands;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.Evidence;
import dev.typeathon.command.contests.StageEvidence;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.command.tournaments.TournamentEntry;
import dev.typeathon.command.tournaments.TournamentPlan;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.events.tournaments.TournamentRecord;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveContests;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Two nodes with caches of their own, which keep getting in each other's way. */
class CrowdedEntryTest {
    private static final int CROWD = 200;

    @Test
    void everyoneWhoJoinsWhileAStageOpensIsInIt() {
        try (Store store = Store.open(new StoreLocation(Scratch.folder("crowd"), null))) {
            List<Commands> nodes = List.of(node(store), node(store));
            var organiser = new TournamentAdministration(nodes.get(0), store.accounts(), new Random(1), false);
            var plan = new TournamentPlan(
                    "Cup", List.of("Owls"), true, false, List.of(new Stage("Bombs", Format.bomb(null), null)));
            String id = TournamentIds.ofCode(organiser.create(plan, List.of(), "operator"));

            var requests = new ArrayList<Runnable>();
            IntStream.range(0, CROWD).forEach(number -> {
                // The few at the quiet node must get past the many at the busy one.
                Commands node = nodes.get(number % 50 == 25 ? 0 : 1);
                requests.add(() -> new TournamentEntry(node, new NicknameJoin(node, store.accounts()), false)
                        .joinAs(id, "fan" + number, "Owls"));
            });
            requests.add(CROWD / 4, () -> organiser.open(id, 1, null, "operator"));
            requests.stream()
                    .map(request -> CompletableFuture.runAsync(request, task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);

            TournamentRecord record =
                    TournamentRecord.of(store.log().stream(id)).orElseThrow();
            assertThat(record.competitors()).hasSize(CROWD);
            assertThat(new LiveContests(store.log(), Clock.systemUTC())
                            .glance(record.streamOf(1), ContestState::names)
                            .orElseThrow())
                    .hasSize(CROWD);
        }
    }

    private static Commands node(Store store) {
        var evidence = new Evidence(store.log(), () -> Instant.EPOCH);
        return AggregateCatalogue.commands(
                store.events(),
                true,
                List.of(
                        Clock.systemUTC(),
                        new Random(2),
                        Library.shipped(),
                        store.accounts(),
                        evidence,
                        new StageEvidence(store.log(), evidence)));
    }
}
