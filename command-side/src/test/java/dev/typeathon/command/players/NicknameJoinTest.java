package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.players.PlayerCommand.SetOrganiser;
import org.junit.jupiter.api.Test;

/** Promoting the host stands in for the join: what matters is that it is a command to another stream. */
class NicknameJoinTest {
    private final MemoryAccounts accounts = new MemoryAccounts();
    private final NicknameJoin nicknames = new NicknameJoin(accounts.commands, accounts);
    private final Account host = accounts.registration.register("Host", "correct horse");

    @Test
    void theAccountAndTheJoinAreOneCommit() {
        accounts.log.failAfter(1);

        Account joined = nicknames.join(" Zoë ", player -> new SetOrganiser(host.id(), true));

        assertThat(joined.name()).isEqualTo("Zoë");
        assertThat(joined.passwordHash()).isEmpty();
        assertThat(accounts.anyOrganiser()).isTrue();
    }

    @Test
    void aRefusedJoinLeavesTheNicknameFree() {
        assertThatThrownBy(() -> nicknames.join("Zoë", player -> new SetOrganiser("p-nobody", true)))
                .hasMessageContaining("There is no p-nobody");

        assertThat(accounts.named("Zoë")).isEmpty();
    }

    @Test
    void aCrashLeavesNeitherAndTheJoinCanBeTriedAgain() {
        accounts.log.failAfter(0);
        assertThatThrownBy(() -> nicknames.join("Zoë", player -> new SetOrganiser(host.id(), true)))
                .hasMessageContaining("away");
        assertThat(accounts.named("Zoë")).isEmpty();

        accounts.log.recover();
        nicknames.join("Zoë", player -> new SetOrganiser(host.id(), true));

        assertThat(accounts.anyOrganiser()).isTrue();
    }
}
