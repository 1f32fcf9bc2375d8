package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class OrganiserSetupTest {
    private static final String PASSWORD = "correct horse";

    private final MemoryAccounts accounts = new MemoryAccounts();
    private final OrganiserSetup setup = new OrganiserSetup(
            accounts.commands, accounts, accounts.authentication, accounts.passwords, new SetupCode() {
                private int number;

                @Override
                public String current() {
                    return "code-" + number;
                }

                @Override
                public void renew() {
                    number++;
                }
            });

    @Test
    void aNewOrganiserIsOneCommit() {
        accounts.log.failAfter(1);

        assertThat(setup.appoint("code-0", "Ada", PASSWORD).organiser()).isTrue();
        assertThat(accounts.opens("Ada", PASSWORD)).isTrue();
        assertThat(setup.code()).isEmpty();
    }

    @Test
    void anAccountThatIsThereMustProveItsPassword() {
        Account ada = accounts.registration.register("Ada", PASSWORD);

        assertThatThrownBy(() -> setup.appoint("code-0", "Ada", "wrong horse")).hasMessageContaining("wrong");
        assertThat(setup.appoint("code-0", "Ada", PASSWORD).id()).isEqualTo(ada.id());
    }

    @Test
    void aCodeWorksOnceEvenWhenThereIsNoOrganiserAgain() {
        accounts.administration.setOrganiser(setup.appoint("code-0", "Ada", PASSWORD), false);

        assertThatThrownBy(() -> setup.appoint("code-0", "Eve", PASSWORD)).hasMessageContaining("has been used");
        assertThat(accounts.named("Eve")).isEmpty();
        assertThat(setup.code()).contains("code-1");
    }
}
