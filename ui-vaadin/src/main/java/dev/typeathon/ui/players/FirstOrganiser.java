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

/** The link that makes an organiser while there is none. It works once, and only until the server stops. */
@Component
public final class FirstOrganiser {
    private final Accounts accounts;
    private final Commands commands;
    private final Site site;
    private String code = Secrets.random();

    FirstOrganiser(Accounts accounts, Commands commands, Site site) {
        this.accounts = accounts;
        this.commands = commands;
        this.site = site;
    }

    public synchronized Optional<String> link() {
        return accounts.anyOrganiser() ? Optional.empty() : Optional.of(site.url() + "/setup/" + code);
    }

    synchronized void mustBeOpenTo(String given) {
        if (!Secrets.same(code, given) || accounts.anyOrganiser()) {
            throw Refusal.forbidden("This link has been used, or is from before the server last started.");
        }
    }

    synchronized Account appoint(String given, Supplier<Account> who) {
        mustBeOpenTo(given);
        Account account = who.get();
        commands.send(new PlayerCommand.SetOrganiser(account.id(), true));
        code = Secrets.random();
        return account;
    }
}
