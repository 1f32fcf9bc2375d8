package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RegistrationTest {
    private final MemoryAccounts accounts = new MemoryAccounts();

    @Test
    void aPassphraseCountsToItsLastCharacterHoweverItsAccentsAreSpelled() {
        String phrase = "x".repeat(200);
        accounts.registration.register("Ada", phrase + "\u00e9");

        assertThat(accounts.opens("ada", phrase + "e\u0301")).isTrue();
        assertThat(accounts.opens("ada", phrase + "e")).isFalse();
    }

    @Test
    void aBadNameOrPasswordMakesNoAccount() {
        assertThatThrownBy(() -> accounts.registration.register(null, "correct horse"))
                .hasMessageContaining("2 to 32");
        for (String password : new String[] {null, "7 chars", "x".repeat(257)}) {
            assertThatThrownBy(() -> accounts.registration.register("Ada", password))
                    .hasMessageContaining("8 to 256");
        }

        assertThat(accounts.size()).isZero();
    }

    @Test
    void aPrivateSiteTakesNoRegistration() {
        var closed = new Registration(accounts.commands, accounts, accounts.passwords, true);

        assertThatThrownBy(() -> closed.register("Ada", "correct horse")).hasMessageContaining("closed");
    }
}
