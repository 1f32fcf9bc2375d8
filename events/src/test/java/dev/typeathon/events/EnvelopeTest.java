package dev.typeathon.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.typing.KeyOutcome;
import dev.typeathon.events.typing.TypingEvent;
import io.cloudevents.CloudEvent;
import io.cloudevents.jackson.JsonFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

class EnvelopeTest {
    private static final Instant TIME = Instant.parse("2026-01-31T09:00:02Z");

    private final Envelope envelope = new Envelope("school");

    @Test
    void aKeyIsSpelledAsTheInterfaceSays() {
        assertThat(new String(envelope.wrap(key("c")), StandardCharsets.UTF_8)).isEqualTo("""
                {"specversion":"1.0","id":"t-abc.14","source":"/typeathon/school/games/t-abc","subject":"t-abc",\
                "type":"typeathon.typing.key-pressed.v1","time":"2026-01-31T09:00:02.000Z","sequence":"0000000014",\
                "datacontenttype":"application/json",\
                "data":{"index":12,"millis":2480,"key":"c","expected":"c","wordIndex":2,"outcome":"right"}}""");
    }

    @Test
    void theCloudEventsSdkReadsIt() {
        var logged = new LoggedEvent(1, "p-ada", 0, TIME, new PlayerEvent.Registered("p-ada", "Ada"));

        CloudEvent event = new JsonFormat().deserialize(envelope.wrap(logged));

        assertThat(event.getSource()).isEqualTo(URI.create("/typeathon/school/players/p-ada"));
        assertThat(event.getType()).isEqualTo("typeathon.player.registered.v1");
        assertThat(event.getTime()).isEqualTo(TIME.atOffset(ZoneOffset.UTC));
        assertThat(event.getExtension("sequence")).isEqualTo("0000000000");
    }

    @Test
    void anEventIsOneLineWhateverItHolds() throws IOException {
        var out = new ByteArrayOutputStream();

        envelope.writeLine(key("\n"), out);

        assertThat(out.toString(StandardCharsets.UTF_8)).hasLineCount(1).endsWith("}\n");
    }

    private static LoggedEvent key(String key) {
        return new LoggedEvent(
                99, "t-abc", 14, TIME, new TypingEvent.KeyPressed(12, 2480, key, "c", 2, KeyOutcome.RIGHT));
    }
}
