package dev.typeathon.command.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.typing.Playing;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.catalogue.EventReader;
import dev.typeathon.events.typing.TypingEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AuditTest {

    private final List<LoggedEvent> game = Playing.play("the cat sat").keys("the co⌫at sat").stream();

    /** Edits one stored event as someone with access to the database would. */
    private List<LoggedEvent> edited(int sequence, String pattern, String replacement) {
        LoggedEvent old = game.get(sequence);
        EventType type = EventType.of(old.event());
        String json = EventJson.write(old.event()).replaceFirst(pattern, replacement);
        var stream = new ArrayList<>(game);
        stream.set(
                sequence,
                new LoggedEvent(
                        old.position(),
                        old.stream(),
                        sequence,
                        old.time(),
                        EventReader.read(type.name(), type.revision(), json)));
        return stream;
    }

    private IntStream keys() {
        return IntStream.range(0, game.size()).filter(at -> game.get(at).event() instanceof TypingEvent.KeyPressed);
    }

    @Test
    void aChangedScoreIsNamedWithItsField() {
        assertThat(Audit.faultIn(edited(game.size() - 1, "\"wpm\":55.0", "\"wpm\":155.0")))
                .contains("Event 17 (typing.finished) has 155.0 for result.wpm, but the rules give 55.0.");
    }

    @Test
    void anyChangedKeyOrTimeIsCaught() {
        assertThat(keys()).hasSize(13).allSatisfy(at -> {
            assertThat(Audit.faultIn(edited(at, "\"key\":\"[^\"]+\"", "\"key\":\"z\"")))
                    .isPresent();
            assertThat(Audit.faultIn(edited(at, "(\"millis\":\\d*)0,", "$11,"))).isPresent();
        });
    }

    @Test
    void anyDeletedKeyIsCaughtEvenIfTheRestIsRenumbered() {
        assertThat(keys()).hasSize(13).allSatisfy(at -> {
            var stream = new ArrayList<>(game);
            stream.remove((int) at);
            assertThat(Audit.faultIn(stream)).contains("Event %d is missing.".formatted(at));
            assertThat(Audit.faultIn(IntStream.range(0, stream.size())
                            .mapToObj(place -> new LoggedEvent(
                                    place,
                                    "t-game",
                                    place,
                                    Instant.EPOCH,
                                    stream.get(place).event()))
                            .toList()))
                    .isPresent();
        });
    }

    @Test
    void aMissingEndIsCaught() {
        assertThat(Audit.faultIn(game.subList(0, game.size() - 1)))
                .contains("It stops where the rules give typing.finished.");
    }

    @Test
    void aStreamThatBreaksTheRulesIsAFaultAndNotACrash() {
        assertThat(Audit.faultIn(edited(0, "\"text\":\"[^\"]+\",", ""))).isPresent();
        assertThat(Audit.faultIn(edited(1, "\"key\":\"t\"", "\"key\":\"many\"")))
                .get()
                .asString()
                .contains("not a key");
    }
}
