package dev.typeathon.infra.store;

import dev.typeathon.infra.DatabaseUrl;
import dev.typeathon.infra.Failure;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import org.postgresql.Driver;
import org.springframework.util.StringUtils;

/**
 * A database URL in either spelling: JDBC's, or libpq's {@code postgresql://user:password@host/database}.
 *
 * @param jdbc holds no password, since the driver, the pool and Flyway all quote it in their messages
 */
public record PostgresUrl(String jdbc, Properties login) {
    private static final Set<String> LOGIN = Set.of("user", "password", "sslpassword");

    public static PostgresUrl parse(String text) {
        DatabaseUrl url = DatabaseUrl.parse(text)
                .filter(parts -> parts.scheme().matches("postgres(ql)?|jdbc:postgresql") && parts.database() != null)
                .orElseThrow(PostgresUrl::misshapen);
        var login = new Properties();
        if (url.user() != null) {
            login.setProperty("user", DatabaseUrl.decode(url.user(), false));
        }
        if (url.password() != null) {
            login.setProperty("password", DatabaseUrl.decode(url.password(), false));
        }
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        Map<String, String> parameters = parametersOf(url);
        parameters.forEach((name, value) -> {
            if (LOGIN.contains(name)) {
                login.setProperty(name, value);
            } else {
                query.add(name + "=" + DatabaseUrl.encode(value));
            }
        });
        if (parameters.getOrDefault("host", url.hosts()).matches("(:\\d+)?|(/|%2[Ff]).*")) {
            throw new Failure("The database's URL needs a host, such as localhost. A Unix socket cannot be used.");
        }
        String database = DatabaseUrl.encode(DatabaseUrl.decode(String.valueOf(url.database()), true));
        String jdbc = "jdbc:postgresql://%s/%s%s".formatted(url.hosts(), database, query);
        if (Driver.parseURL(jdbc, login) == null) {
            throw misshapen();
        }
        return new PostgresUrl(jdbc, login);
    }

    /** One connection, outside any pool. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbc, login);
    }

    private static Map<String, String> parametersOf(DatabaseUrl url) {
        var parameters = new LinkedHashMap<String, String>();
        String query = Objects.requireNonNullElse(url.query(), "");
        for (String parameter : StringUtils.tokenizeToStringArray(query, "&", false, true)) {
            String[] pair = parameter.split("=", 2);
            String name = pair[0];
            boolean plusIsSpace = url.scheme().startsWith("jdbc") || !LOGIN.contains(name);
            String value = pair.length == 1 ? "" : DatabaseUrl.decode(pair[1], plusIsSpace);
            // An unescaped password can look like parameters.
            boolean mayBeSecret =
                    query.contains("@") || parameters.keySet().stream().anyMatch(key -> key.endsWith("password"));
            parameters.putAll(LibpqParameters.forDriver(name, value, mayBeSecret));
        }
        return parameters;
    }

    private static Failure misshapen() {
        return new Failure("The database's URL should look like postgresql://user:password@host:5432/database.");
    }

    @Override
    public String toString() {
        return jdbc;
    }
}
