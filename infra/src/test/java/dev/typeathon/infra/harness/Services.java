package dev.typeathon.infra.harness;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** The PostgreSQL and MongoDB that {@code infra/services start} runs. Each call gives a new, empty database. */
public final class Services {
    private static final int POSTGRES = 25_432;
    private static final int MONGO = 27_029;

    private Services() {}

    /** A value for {@code --database-url}. */
    public static String postgres() {
        Needs.that(Ports.listens(POSTGRES), "PostgreSQL is not running; infra/services start runs it.");
        String name = newName();
        try (Connection connection = DriverManager.getConnection(postgresUrl("postgres"));
                Statement create = connection.createStatement()) {
            create.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return postgresUrl(name);
    }

    /** A value for {@code --mongo-uri}. */
    public static String mongo() {
        Needs.that(Ports.listens(MONGO), "MongoDB is not running; infra/services start runs it.");
        return "mongodb://127.0.0.1:%d/%s".formatted(MONGO, newName());
    }

    private static String postgresUrl(String database) {
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=typeathon".formatted(POSTGRES, database);
    }

    private static String newName() {
        return "test_" + UUID.randomUUID().toString().replace("-", "");
    }
}
