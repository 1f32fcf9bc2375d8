package dev.typeathon.infra;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a PostgreSQL or MongoDB URL, as they were written. People paste passwords in without escaping them, so the
 * login ends at the first {@code @} that hosts, a database and parameters follow, whatever comes before.
 *
 * @param hosts one or more, with commas between them
 * @param database none if no slash follows the hosts
 */
public record DatabaseUrl(
        String scheme,
        @Nullable String user,
        @Nullable String password,
        String hosts,
        @Nullable String database,
        @Nullable String query) {
    private static final String HOST = "(?:\\[[\\w:.%]+]|[\\p{L}\\w.%-]*)(?::\\d{1,5})?";
    private static final String PARAMETER = "[\\w.]+(?:=[^&]*)?";
    private static final Pattern FORM = Pattern.compile(
            "(?<scheme>[a-z:+]+)://(?:(?<user>[^:]*?)(?::(?<password>.*?))?@)??"
                    + "(?<hosts>%s(?:,%s)*)(?:/(?<database>[^/?@]*))?(?:\\?(?<query>(?:%s(?:&+|\\z))*))?"
                            .formatted(HOST, HOST, PARAMETER),
            Pattern.DOTALL);
    private static final int LONGEST = 4_000;

    public static Optional<DatabaseUrl> parse(String url) {
        Matcher parts = FORM.matcher(url);
        return url.length() <= LONGEST && parts.matches()
                ? Optional.of(new DatabaseUrl(
                        parts.group("scheme"),
                        parts.group("user"),
                        parts.group("password"),
                        parts.group("hosts"),
                        parts.group("database"),
                        parts.group("query")))
                : Optional.empty();
    }

    /** Text with a {@code %} that begins no escape was evidently not escaped, and is taken as it is. */
    public static String decode(String text, boolean plusIsSpace) {
        try {
            String decoded = URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), StandardCharsets.UTF_8);
            return decoded.contains("\uFFFD") ? text : decoded;
        } catch (IllegalArgumentException e) {
            return text;
        }
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** Without the login and the parameters. */
    @Override
    public String toString() {
        return scheme + "://" + hosts;
    }
}
