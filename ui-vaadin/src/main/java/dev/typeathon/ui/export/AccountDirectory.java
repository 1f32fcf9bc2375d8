package dev.typeathon.ui.export;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.Actor;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.query.export.PlayerDirectory;
import java.util.HashSet;
import java.util.Set;

/** Gives exports the command side's accounts, which the query side cannot see. */
@SpringComponent
public final class AccountDirectory implements PlayerDirectory {
    private final Accounts accounts;

    public AccountDirectory(Accounts accounts) {
        this.accounts = accounts;
    }

    @Override
    public Owner ownerOf(String id) {
        return accounts.withId(id)
                .or(() -> accounts.withGuest(id))
                .map(account -> new Owner(account.id(), account.name()))
                .orElseGet(() -> new Owner(id, id));
    }

    @Override
    public Set<String> idsOf(String name) {
        return idsOf(actorNamed(name));
    }

    Actor actorNamed(String name) {
        return accounts.requireNamed(name).actor();
    }

    static Set<String> idsOf(Actor player) {
        var ids = new HashSet<>(player.guests());
        ids.add(player.id());
        return ids;
    }
}
