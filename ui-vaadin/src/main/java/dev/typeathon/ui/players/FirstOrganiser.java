package dev.typeathon.ui.players;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.ui.access.Secrets;
import dev.typeathon.ui.access.Site;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The link that makes an organiser while there is none. It works once. */
@Component
public final class FirstOrganiser {
    private final Accounts accounts;
    private final Commands commands;
    private final Site site;
    private final SetupCode code;

    FirstOrganiser(Accounts accounts, Commands commands, Site site, SetupCode code) {
        this.accounts = accounts;
        this.commands = commands;
        this.site = site;
        this.code = code;
    }

    public synchronized Optional<String> link() {
        return accounts.anyOrganiser() ? Optional.empty() : Optional.of(site.url() + "/setup/" + code.current());
    }

    synchronized void mustBeOpenTo(String given) {
        if (accounts.anyOrganiser() || !Secrets.same(code.current(), given)) {
            throw Refusal.forbidden("This link has been used, or is from before the server last started.");
        }
    }

    synchronized Account appoint(String given, Supplier<Account> who) {
        mustBeOpenTo(given);
        Account account = who.get();
        commands.send(new PlayerCommand.SetOrganiser(account.id(), true));
        code.renew();
        return account;
    }
}
