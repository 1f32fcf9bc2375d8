package dev.typeathon.command.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.players.NameKey;

/** Someone at a logged-in browser deletes its account. They may be the next person there, so they must show that it is theirs. */
public final class AccountDeletion {
    private final Authentication authentication;
    private final AccountAdministration administration;

    public AccountDeletion(Authentication authentication, AccountAdministration administration) {
        this.authentication = authentication;
        this.administration = administration;
    }

    /** @param proof the password, or the name if the account has none */
    public void delete(Account account, String proof) {
        if (account.hasPassword()) {
            authentication.confirm(account, proof);
        } else if (!NameKey.of(proof).equals(NameKey.of(account.name()))) {
            throw new Refusal("Type %s to delete this account.".formatted(account.name()));
        }
        administration.erase(account);
    }
}
