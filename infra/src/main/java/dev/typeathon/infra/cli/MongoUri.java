package dev.typeathon.infra.cli;

import dev.typeathon.infra.DatabaseUrl;
import java.util.Objects;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Escapes the login of a MongoDB URI. Otherwise the driver takes parts of a password for a host, and quotes them. */
public final class MongoUri implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
        DatabaseUrl url = DatabaseUrl.parse(text)
                .filter(parts -> parts.scheme().matches("mongodb(\\+srv)?")
                        && !parts.hosts().isEmpty())
                .orElseThrow(() -> new TypeConversionException("it should look like mongodb://HOST:27017/DATABASE"));
        var uri = new StringBuilder(url.scheme()).append("://");
        if (url.user() != null) {
            uri.append(escaped(url.user()));
            if (url.password() != null) {
                uri.append(':').append(escaped(url.password()));
            }
            uri.append('@');
        }
        uri.append(url.hosts()).append('/').append(Objects.requireNonNullElse(url.database(), ""));
        return url.query() == null ? uri.toString() : uri + "?" + url.query();
    }

    private static String escaped(String text) {
        return DatabaseUrl.encode(DatabaseUrl.decode(text, false));
    }
}
