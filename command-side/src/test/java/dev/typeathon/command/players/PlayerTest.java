package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.players.PlayerCommand.ClaimGuest;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerCommand.Rename;
import dev.typeathon.command.players.PlayerCommand.SetOrganiser;
import dev.typeathon.command.players.PlayerCommand.SetSuspended;
import dev.typeathon.events.players.PlayerEvent.Demoted;
import dev.typeathon.events.players.PlayerEvent.GuestClaimed;
import dev.typeathon.events.players.PlayerEvent.Promoted;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Renamed;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.FixtureConfiguration;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private static final Registered ADA = new Registered("p-1", "Ada");

    private final Map<String, String> passwords = new HashMap<>();
    private final FixtureConfiguration<Player> player = new AggregateTestFixture<>(Player.class)
            .registerInjectableResource(Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Accounts.class},
                    (accounts, method, given) -> passwords.put((String) given[0], (String) given[1])));

    @Test
    void registeringKeepsThePasswordOutOfTheLog() {
        player.givenNoPriorActivity()
                .when(new Register("p-1", new PlayerName(" Ada "), "hash"))
                .expectEvents(ADA);

        assertThat(passwords).containsEntry("p-1", "hash");
    }

    @Test
    void aGuestIsClaimedOnce() {
        player.given(ADA, new GuestClaimed("p-1", "g-1"))
                .when(new ClaimGuest("p-1", "g-1"))
                .expectNoEvents();
    }

    @Test
    void anOrganiserCanBeDemoted() {
        player.given(ADA, new Promoted("p-1"))
                .when(new SetOrganiser("p-1", false))
                .expectEvents(new Demoted("p-1"));
    }

    @Test
    void aSuspensionCanEnd() {
        player.given(ADA, new Suspended("p-1"))
                .when(new SetSuspended("p-1", false))
                .expectEvents(new Reinstated("p-1"));
    }

    @Test
    void aNewLetterCaseIsANewName() {
        player.given(ADA).when(new Rename("p-1", new PlayerName("ADA"))).expectEvents(new Renamed("p-1", "ADA"));
    }
}
