package dev.typeathon.ui.care;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.AccountAdministration;
import org.springframework.stereotype.Component;

/** @deprecated Use {@link AccountAdministration}. */
@Deprecated
@Component
public final class Care {
    private final AccountAdministration administration;

    Care(AccountAdministration administration) {
        this.administration = administration;
    }

    public void erase(Account account) {
        administration.erase(account);
    }
}
