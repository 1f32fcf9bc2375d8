package dev.typeathon.infra.store;

import dev.typeathon.infra.Failure;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.postgresql.PGProperty;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** Puts libpq's connection parameters into the JDBC driver's words. The driver would ignore those that it does not know. */
final class LibpqParameters {
    /** The driver reads these in a URL, though it does not list them among its properties. */
    private static final Set<String> ADDRESS = Set.of("host", "port", "dbname");

    private static final Set<String> UNSUPPORTED = Set.of(
            "gssdelegation",
            "hostaddr",
            "keepalives_count",
            "keepalives_idle",
            "keepalives_interval",
            "passfile",
            "requirepeer",
            "ssl_max_protocol_version",
            "ssl_min_protocol_version",
            "sslcertmode",
            "sslcompression",
            "sslcrl",
            "sslcrldir",
            "sslsni",
            "tcp_user_timeout");

    private static final Map<String, String> SERVER_TYPES = Map.of(
            "any", "any",
            "read-write", "primary",
            "primary", "primary",
            "read-only", "secondary",
            "standby", "secondary",
            "prefer-standby", "preferSecondary");

    private LibpqParameters() {}

    /** @param mayBeSecret whether a name that is no parameter's could be a part of a password, and so must not be quoted */
    static Map<String, String> forDriver(String name, String value, boolean mayBeSecret) {
        return switch (name) {
            case "application_name", "fallback_application_name" -> Map.of("ApplicationName", value);
            case "channel_binding" -> Map.of("channelBinding", value);
            case "connect_timeout" -> Map.of("connectTimeout", value);
            case "gssencmode" -> Map.of("gssEncMode", value);
            case "krbsrvname" -> Map.of("kerberosServerName", value);
            case "require_auth" -> Map.of("requireAuth", value);
            case "sslnegotiation" -> Map.of("sslNegotiation", value);
            case "target_session_attrs" -> Map.of("targetServerType", choice(name, value, SERVER_TYPES));
            case "keepalives" -> Map.of("tcpKeepAlive", choice(name, value, Map.of("0", "false", "1", "true")));
            case "load_balance_hosts" ->
                Map.of("loadBalanceHosts", choice(name, value, Map.of("disable", "false", "random", "true")));
            case "sslrootcert" ->
                value.equals("system")
                        ? Map.of("sslfactory", DefaultJavaSSLFactory.class.getName(), "sslmode", "verify-full")
                        : Map.of(name, value);
            case "client_encoding" -> {
                if (!value.matches("(?i)utf-?8|auto")) {
                    throw new Failure("In the database's URL, client_encoding can only be UTF8.");
                }
                yield Map.of();
            }
            default -> Map.of(known(name, mayBeSecret), value);
        };
    }

    private static String choice(String name, String value, Map<String, String> meanings) {
        String meaning = meanings.get(value);
        if (meaning == null) {
            throw new Failure("In the database's URL, %s is one of: %s."
                    .formatted(name, String.join(", ", new TreeSet<>(meanings.keySet()))));
        }
        return meaning;
    }

    private static String known(String name, boolean mayBeSecret) {
        if (ADDRESS.contains(name) || PGProperty.forName(name) != null) {
            return name;
        }
        throw new Failure(
                mayBeSecret && !UNSUPPORTED.contains(name)
                        ? "The database's URL has a parameter that PostgreSQL's Java driver lacks. In a password, write & as %26 and ? as %3F."
                        : "The database's URL has %s, which PostgreSQL's Java driver lacks. Leave it out."
                                .formatted(name));
    }
}
