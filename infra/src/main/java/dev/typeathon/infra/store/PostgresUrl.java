package dev.typeathon.infra.store;

import dev.typeathon.infra.Failure;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A database URL in either spelling: JDBC's, or {@code postgresql://user:password@host/database}. */
record PostgresUrl(String jdbc, Properties login) {
    private static final Pattern PLAIN =
            Pattern.compile("postgres(?:ql)?://(?:(?<user>[^:@/]*)(?::(?<password>[^@/]*))?@)?(?<rest>.+)");

    static PostgresUrl parse(String url) {
        var login = new Properties();
        Matcher plain = PLAIN.matcher(url);
        String jdbc = url;
        if (plain.matches()) {
            jdbc = "jdbc:postgresql://" + plain.group("rest");
            for (String part : List.of("user", "password")) {
                if (plain.group(part) != null) {
                    login.setProperty(
                            part, URLDecoder.decode(plain.group(part).replace("+", "%2B"), StandardCharsets.UTF_8));
                }
            }
        }
        if (!jdbc.matches("jdbc:postgresql://[^/]+/.*")) {
            throw new Failure("--database-url should look like postgresql://user:password@host:5432/database.");
        }
        return new PostgresUrl(jdbc, login);
    }
}
