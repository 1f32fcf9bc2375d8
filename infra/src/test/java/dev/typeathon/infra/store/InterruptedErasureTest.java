package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Actor;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.players.Erase;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.typing.PrivacyEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.infra.harness.Logs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterruptedErasureTest {
    @Test
    void theGamesThatAreLeftAreStillPrivate(@TempDir Path folder) {
        List<String> games =
                IntStream.range(0, 30).mapToObj(number -> "t-" + number).toList();
        var settings = new TypingSettings(null, null, false, null, null);
        var start = new TypingEvent.Started("g-1", TypingMode.CUSTOM, settings, "a", null, true, null, null, null, 1);
        try (Store store = Store.open(new StoreLocation(folder, null))) {
            for (String game : games) {
                Logs.append(
                        store, GameHidden.streamOf(game), Instant.EPOCH, List.of(new PrivacyEvent.Hidden(game, "g-1")));
            }
            games.forEach(game -> Logs.append(store, game, Instant.EPOCH, List.of(start)));
            store.write(sql -> sql.sql("INSERT INTO streams (id, owner, open) SELECT stream, 'g-1', FALSE FROM events")
                    .update());
            AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()))
                    .send(new Erase(Actor.of("g-1")));
            store.write(sql -> sql.sql("""
                    CREATE TRIGGER crash BEFORE DELETE ON streams WHEN (SELECT count(*) FROM streams) < 35
                    BEGIN SELECT RAISE(ABORT, 'power cut'); END""").update());

            assertThatThrownBy(() -> ErasedRows.deleteMarkedStreams(store)).hasMessageContaining("cannot be written");

            assertThat(games)
                    .filteredOn(game -> store.log().firstOf(game).isPresent())
                    .hasSizeBetween(1, 29)
                    .allMatch(game -> GameHidden.isPrivate(game, store.log()));
        }
    }
}
