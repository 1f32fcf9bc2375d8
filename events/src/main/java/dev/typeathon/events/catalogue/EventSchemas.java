package dev.typeathon.events.catalogue;

import dev.typeathon.events.Envelope;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The JSON Schema of each event's {@code data}, by its CloudEvents type. Old revisions keep theirs. */
public final class EventSchemas {
    private EventSchemas() {}

    public static Optional<String> of(String type) {
        return EventCatalogue.all().stream()
                .flatMap(known -> IntStream.rangeClosed(1, known.revision())
                        .mapToObj(revision -> Envelope.typeOf(known, revision)))
                .filter(type::equals)
                .findFirst()
                .map(EventSchemas::read);
    }

    private static String read(String type) {
        try (InputStream schema = EventSchemas.class.getResourceAsStream("/schemas/" + type + ".json")) {
            return new String(
                    Objects.requireNonNull(schema, type + " has no schema.").readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
