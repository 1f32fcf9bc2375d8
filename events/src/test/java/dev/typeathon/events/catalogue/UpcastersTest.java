package dev.typeathon.events.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.UnreadableEvent;
import dev.typeathon.events.catalogue.Upcasters.Step;
import dev.typeathon.events.players.PlayerEvent.Registered;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every event is at revision 1, so these tests make up two before it. */
class UpcastersTest {
    private static final String NAME = "player.registered";
    private static final String OLDEST = "{\"id\":\"p-zoe\",\"nick\":\"Zoë\"}";
    private static final Registered ZOE = new Registered("p-zoe", "Zoë");
    private static final Step NICK_TO_LOGIN = new Step(NAME, -1, json -> json.set("login", json.remove("nick")));
    private static final Step TO_CURRENT = new Step(NAME, 0, json -> {
        json.set("player", json.remove("id"));
        json.set("name", json.remove("login"));
    });
    private static final Upcasters CHAIN =
            new Upcasters(List.of(new Step("player.renamed", 0, json -> json.removeAll()), TO_CURRENT, NICK_TO_LOGIN));

    @Test
    void anOldRevisionGoesThroughEachLaterStepInOrder() {
        assertThat(EventReader.read(NAME, -1, OLDEST, CHAIN)).isEqualTo(ZOE);
        assertThat(EventReader.read(NAME, 0, OLDEST.replace("nick", "login"), CHAIN))
                .isEqualTo(ZOE);
        assertThat(EventReader.read(NAME, 1, EventJson.write(ZOE), CHAIN)).isEqualTo(ZOE);
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, -1, 2})
    void aRevisionThatNoWholeChainLeadsFromIsRefused(int revision) {
        var broken = new Upcasters(List.of(NICK_TO_LOGIN));

        assertThatThrownBy(() -> EventReader.read(NAME, revision, OLDEST, broken))
                .isInstanceOf(UnreadableEvent.class)
                .hasMessage("This release does not know the event player.registered, revision %d.", revision);
    }

    @Test
    void aDamagedOldEventIsNamed() {
        assertThatThrownBy(() -> EventReader.read(NAME, -1, "[]", CHAIN))
                .isInstanceOf(UnreadableEvent.class)
                .hasMessageContaining("player.registered is damaged");
    }

    @Test
    void anUpcastEventLeavesTheServerAsItIsStored() {
        LoggedEvent logged = new LoggedEvent(1, "p-zoe", 0, Instant.EPOCH, EventReader.read(NAME, -1, OLDEST, CHAIN))
                .storedAs(-1, OLDEST);

        assertThat(logged.event()).isEqualTo(ZOE);
        assertThat(new String(new Envelope("school").wrap(logged), StandardCharsets.UTF_8))
                .contains("\"type\":\"typeathon.player.registered.v-1\"")
                .endsWith("\"data\":" + OLDEST + "}");
    }
}
