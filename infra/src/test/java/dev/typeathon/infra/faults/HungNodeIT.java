package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Refusal;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Services;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class HungNodeIT {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Executor OWN_THREAD = task -> new Thread(task).start();

    @Test
    void aNodeThatHangsInItsTurnToWriteLosesItAndAcknowledgesNothing() {
        var location = new StoreLocation(Scratch.folder("hung"), Services.postgres());
        var hangs = new CompletableFuture<Void>();
        var wakes = new CompletableFuture<Void>();
        try (Store hung = Store.open(location);
                Store other = Store.open(location)) {
            var late = CompletableFuture.runAsync(
                    () -> hung.write(sql -> {
                        sql.sql("INSERT INTO notes (name, value) VALUES ('late', '')")
                                .update();
                        hangs.complete(null);
                        wakes.join();
                    }),
                    OWN_THREAD);
            try {
                assertThat(hangs).succeedsWithin(PATIENCE);
                assertThat(CompletableFuture.runAsync(() -> other.notes().put("on time", ""), OWN_THREAD))
                        .succeedsWithin(PATIENCE);
            } finally {
                wakes.complete(null);
            }

            assertThat(late).failsWithin(PATIENCE).withThrowableThat().withCauseInstanceOf(Refusal.class);
            assertThat(other.notes().get("late")).isEmpty();
            hung.notes().put("awake", "");
            assertThat(other.notes().get("awake")).isPresent();
        }
    }
}
