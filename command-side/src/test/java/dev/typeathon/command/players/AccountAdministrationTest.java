package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccountAdministrationTest {
    private final MemoryAccounts accounts = new MemoryAccounts();
    private final AccountAdministration administration = accounts.administration;
    private final Account ada = accounts.registration.register("Ada", "correct horse");

    @Test
    void aRenamedPlayerIsFoundByTheNewNameOnly() {
        administration.rename(ada, "Countess");

        assertThat(administration.named("countess").id()).isEqualTo(ada.id());
        assertThatThrownBy(() -> administration.named("Ada")).hasMessage("There is no player named \"Ada\".");
    }

    @Test
    void aResetReplacesThePasswordByOneThatCanBeReadFromPaper() {
        Slip slip = administration.resetPassword(ada);

        assertThat(slip.password()).matches("[a-hjkmnp-z2-9]{4}(-[a-hjkmnp-z2-9]{4}){2}");
        assertThat(accounts.opens("Ada", slip.password())).isTrue();
        assertThat(accounts.opens("Ada", "correct horse")).isFalse();
    }

    @Test
    void anErasureTakesTheGuestsAlongAndIsFinishedBeforeTheReply() {
        accounts.authentication.claimGames(ada, "g-1");

        administration.erase(administration.named("Ada"));

        assertThat(accounts.log.after(0, 10))
                .extracting(LoggedEvent::event)
                .endsWith(new PlayerEvent.Erased(ada.id(), List.of("g-1")));
        assertThat(accounts.roll.passes).isOne();
    }
}
