package dev.typeathon.ui.access;

import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/**
 * The one place that decides from whom a class keeps its pupils: from visitors, and from nicknames, since any visitor can
 * take one without a password. A nickname that is such a pupil itself sees the others.
 */
@Component
public class KeptPupils {
    private final Classes classes;
    private final Accounts accounts;

    KeptPupils(Classes classes, Accounts accounts) {
        this.classes = classes;
        this.accounts = accounts;
    }

    /** The players whom the caller may not see. */
    public Set<String> from(Caller caller) {
        if (isLoggedIn(caller)) {
            return Set.of();
        }
        Set<String> kept = classes.keptFromVisitors();
        return caller.account().map(Account::id).filter(kept::contains).isPresent() ? Set.of() : kept;
    }

    /** @param player a player, or a guest whose games one may have claimed */
    public boolean hide(String player, Caller caller) {
        Set<String> kept = from(caller);
        if (kept.isEmpty()) {
            return false;
        }
        Optional<String> claimant = accounts.withGuest(player).map(Account::id);
        return kept.contains(claimant.orElse(player));
    }

    /** Whether no pupil is ever kept from the caller. */
    public static boolean isLoggedIn(Caller caller) {
        return caller.organiser()
                || caller.account().filter(Account::hasPassword).isPresent();
    }
}
