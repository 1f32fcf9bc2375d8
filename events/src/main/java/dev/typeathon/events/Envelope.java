package dev.typeathon.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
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

    private record SpelledTime(Instant time, String text) {}

    private final String sourceRoot;

    /** All the events of a batch have one time. */
    private volatile SpelledTime latest = new SpelledTime(Instant.EPOCH, MILLISECONDS.format(Instant.EPOCH));

    /** @param installation the id that tells this store's events from any other's */
    public Envelope(String installation) {
        this.sourceRoot =
                "/typeathon/" + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(installation)) + "/";
    }

    /** The CloudEvents type, such as {@code typeathon.typing.key-pressed.v1}. */
    public static String typeOf(EventType type) {
        return typeOf(type, type.revision());
    }

    /** The CloudEvents type of one revision. */
    public static String typeOf(EventType type, int revision) {
        return typeOf(type.name(), revision);
    }

    private static String typeOf(String name, int revision) {
        return "typeathon." + name + ".v" + revision;
    }

    /** RFC 3339 in UTC, always to the millisecond, so that times also sort as text. */
    public static String timeOf(LoggedEvent logged) {
        return MILLISECONDS.format(logged.time());
    }

    /** One line of UTF-8, without its line break. */
    public byte[] wrap(LoggedEvent logged) {
        EventType type = EventType.of(logged.event());
        LoggedEvent.Original original = logged.original();
        try {
            return wrap(new RawEvent(
                    logged.stream(),
                    logged.sequence(),
                    logged.time(),
                    type.name(),
                    original == null ? type.revision() : original.revision(),
                    original == null
                            ? JSON.writeValueAsBytes(logged.event())
                            : original.json().getBytes(StandardCharsets.UTF_8)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same, around data that is never parsed. No id or stored name has a character that JSON must escape. */
    public byte[] wrap(RawEvent raw) {
        String stream = raw.stream();
        byte[] head = ("{\"specversion\":\"1.0\",\"id\":\"" + stream + "." + raw.sequence()
                        + "\",\"source\":\"" + sourceRoot + collectionOf(stream) + "/" + stream
                        + "\",\"subject\":\"" + stream
                        + "\",\"type\":\"" + typeOf(raw.type(), raw.revision())
                        + "\",\"time\":\"" + spell(raw.time())
                        + "\",\"sequence\":\"" + padded(raw.sequence())
                        + "\",\"datacontenttype\":\"application/json\",\"data\":")
                .getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(head.length + raw.json().length + 1)
                .put(head)
                .put(raw.json())
                .put((byte) '}')
                .array();
    }

    /** Writes an event as one line of JSON Lines. */
    public void writeLine(LoggedEvent logged, OutputStream out) throws IOException {
        out.write(wrap(logged));
        out.write('\n');
    }

    private String spell(Instant time) {
        SpelledTime spelled = latest;
        if (!spelled.time().equals(time)) {
            spelled = new SpelledTime(time, MILLISECONDS.format(time));
            latest = spelled;
        }
        return spelled.text();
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
