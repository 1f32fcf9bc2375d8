package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Actor;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.infra.harness.Scratch;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JournalTest {
    @Test
    void erasedRowsLeaveItOnceALongReaderIsOutOfTheWay() throws SQLException {
        var location = new StoreLocation(Scratch.folder("journal"), null);
        Path journal = Path.of(location.file() + "-wal");
        try (Store store = Store.open(location)) {
            var commands = AggregateCatalogue.commands(store.events(), store.shared(), List.of(store.accounts()));
            commands.send(new Register("p-1", new PlayerName("Hildegard"), "hash"));

            try (Connection backup = store.connections().getConnection();
                    Statement query = backup.createStatement();
                    ResultSet rows = query.executeQuery("SELECT * FROM events")) {
                assertThat(rows.next()).isTrue();
                commands.send(new Erase(new Actor("p-1", Set.of())));
                ErasedRows.deleteMarkedStreams(store);
                assertThat(Scratch.read(journal)).contains("Hildegard");
            }
            new JournalCleanup(store).run();

            assertThat(Scratch.read(journal)).doesNotContain("Hildegard");
            assertThat(Scratch.read(location.file())).doesNotContain("Hildegard");
        }
    }
}
