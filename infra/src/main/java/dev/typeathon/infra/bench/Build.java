package dev.typeathon.infra.bench;

import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.infra.bots.Bot;
import dev.typeathon.infra.node.ScratchFolder;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.ui.access.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.util.FileSystemUtils;

/** One build of the program, of any release, and a store that it has made. */
final class Build {

    static final String PASSWORD = "a long enough password";

    /** As every release stores it. */
    private static final String HASH =
            PasswordEncoderFactories.createDelegatingPasswordEncoder().encode(Sha256.hex(PASSWORD));

    private final List<String> program;
    private final Path prepared = ScratchFolder.create();
    private final List<Bot> bots;

    /** Starts it for the first time, and then gives its store these many players. */
    Build(List<String> program, int players) throws IOException, SQLException {
        this.program = program;
        bots = IntStream.range(0, players)
                .mapToObj(number -> new Bot(StreamIds.random(StreamIds.PLAYER), Crowd.nameOf(number), Secrets.random()))
                .toList();
        Child.servePlainly(program, prepared).close();
        try (Connection store =
                DriverManager.getConnection("jdbc:sqlite:" + new StoreLocation(prepared, null).file())) {
            store.setAutoCommit(false);
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(store, true));
            bots.forEach(bot -> register(sql, bot));
            store.commit();
        }
    }

    List<Bot> bots() {
        return bots;
    }

    /** A data folder as its first start and the players left it. */
    Path freshFolder() throws IOException {
        Path folder = ScratchFolder.create();
        FileSystemUtils.copyRecursively(prepared, folder);
        return folder;
    }

    Child serve(Path folder) throws IOException {
        return Child.servePlainly(program, folder);
    }

    /** In the columns that every release has. Through a route, thousands of passwords would take minutes to hash. */
    private static void register(JdbcClient sql, Bot bot) {
        var event = new PlayerEvent.Registered(bot.id(), bot.name());
        sql.sql("INSERT INTO events (stream, sequence, type, revision, time, payload) VALUES (?, 0, ?, 1, 0, ?)")
                .params(bot.id(), EventType.of(event).name(), EventJson.write(event))
                .update();
        sql.sql("INSERT INTO streams (id, owner, open) VALUES (?, ?, FALSE)")
                .params(bot.id(), bot.id())
                .update();
        sql.sql("INSERT INTO accounts (id, name, name_key, password_hash) VALUES (?, ?, ?, ?)")
                .params(bot.id(), bot.name(), NameKey.of(bot.name()), HASH)
                .update();
        sql.sql("INSERT INTO tokens (hash, player) VALUES (?, ?)")
                .params(Sha256.hex(bot.token()), bot.id())
                .update();
    }
}
