package dev.typeathon.events;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Wraps events as CloudEvents 1.0 in structured JSON, the one form in which they leave the server. It writes straight
 * to bytes, with no model between, because every key passes through it.
 */
public final class Envelope {
    public static final String MEDIA_TYPE = "application/cloudevents+json";

    private static final ObjectWriter JSON = EventJson.newMapper().writer();
    private static final DateTimeFormatter MILLISECONDS =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);
    private static final String SEQUENCE_ZEROS = "0000000000";
    private static final Map<String, String> COLLECTIONS = collectionsByPrefix();

    private final String sourceRoot;

    /** @param installation the id that tells this store's events from any other's */
    public Envelope(String installation) {
        this.sourceRoot = "/typeathon/" + installation + "/";
    }

    /** The CloudEvents type, such as {@code typeathon.typing.key-pressed.v1}. */
    public static String typeOf(EventType type) {
        return typeOf(type, type.revision());
    }

    /** The CloudEvents type of one revision. */
    public static String typeOf(EventType type, int revision) {
        return "typeathon." + type.name() + ".v" + revision;
    }

    /** RFC 3339 in UTC, always to the millisecond, so that times also sort as text. */
    public static String timeOf(LoggedEvent logged) {
        return MILLISECONDS.format(logged.time());
    }

    /** One line of UTF-8, without its line break. */
    public byte[] wrap(LoggedEvent logged) {
        EventType type = EventType.of(logged.event());
        LoggedEvent.Original original = logged.original();
        var bytes = new ByteArrayBuilder();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.writeStartObject();
            json.writeStringField("specversion", "1.0");
            json.writeStringField("id", logged.id());
            json.writeStringField("source", sourceRoot + collectionOf(logged.stream()) + "/" + logged.stream());
            json.writeStringField("subject", logged.stream());
            json.writeStringField("type", typeOf(type, original == null ? type.revision() : original.revision()));
            json.writeStringField("time", timeOf(logged));
            json.writeStringField("sequence", padded(logged.sequence()));
            json.writeStringField("datacontenttype", "application/json");
            json.writeFieldName("data");
            if (original == null) {
                JSON.writeValue(json, logged.event());
            } else {
                json.writeRawValue(original.json());
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Writes an event as one line of JSON Lines. */
    public void writeLine(LoggedEvent logged, OutputStream out) throws IOException {
        out.write(wrap(logged));
        out.write('\n');
    }

    private static String collectionOf(String stream) {
        return COLLECTIONS.getOrDefault(stream.substring(0, 1), "streams");
    }

    private static Map<String, String> collectionsByPrefix() {
        var collections = new HashMap<>(Map.of(
                StreamIds.PLAYER,
                "players",
                StreamIds.GUEST,
                "guests",
                StreamIds.PACK,
                "packs",
                StreamIds.PRACTICE,
                "packs",
                StreamIds.CONTEST,
                "contests",
                StreamIds.TOURNAMENT,
                "tournaments",
                StreamIds.REVIEW,
                "reviews"));
        for (GameKind kind : GameKind.values()) {
            collections.put(kind.prefix(), "games");
        }
        return Map.copyOf(collections);
    }

    /** The sequence extension compares as text, so all its values need one length. */
    private static String padded(long sequence) {
        String digits = Long.toString(sequence);
        return SEQUENCE_ZEROS.substring(digits.length()) + digits;
    }
}
