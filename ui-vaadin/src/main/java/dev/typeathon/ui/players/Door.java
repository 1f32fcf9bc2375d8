package dev.typeathon.ui.players;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.players.PlayerCommand.ChangePassword;
import dev.typeathon.command.players.PlayerCommand.ClaimGuest;
import dev.typeathon.command.players.PlayerCommand.Register;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.events.StreamIds;
import dev.typeathon.ui.access.Cookies;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.access.Throttles;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** The one way in, for pages and scripts alike. */
@Component
public final class Door {
    private final Commands commands;
    private final Accounts accounts;
    private final Cookies cookies;
    private final Site site;
    private final Throttles throttles;

    Door(Commands commands, Accounts accounts, Cookies cookies, Site site, Throttles throttles) {
        this.throttles = throttles;
        this.commands = commands;
        this.accounts = accounts;
        this.cookies = cookies;
        this.site = site;
    }

    Account register(@Nullable String name, @Nullable String password) {
        if (site.membersOnly()) {
            throw Refusal.forbidden("Registration is closed. Ask an organiser for an account.");
        }
        var valid = new PlayerName(Objects.requireNonNullElse(name, ""));
        return open(valid, Passwords.hash(password));
    }

    /** Makes an account. With an empty hash it has no password, and lasts as long as its browser's login. */
    public Account open(PlayerName name, String passwordHash) {
        countNewAccount();
        String id = StreamIds.random(StreamIds.PLAYER);
        commands.send(new Register(id, name, passwordHash));
        return accounts.withId(id).orElseThrow();
    }

    /** Refuses if the current request's address has made too many accounts. Call it before making one. */
    public void countNewAccount() {
        if (RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current) {
            throttles.registrationFrom(current.getRequest().getRemoteAddr());
        }
    }

    Account check(@Nullable String name, @Nullable String password) {
        Account account = accounts.named(Objects.requireNonNullElse(name, ""))
                .filter(found -> throttles.tryPassword(found, () -> Passwords.opens(found, password)))
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNAUTHENTICATED, "The name or the password is wrong."));
        if (account.suspended()) {
            throw Refusal.forbidden("This account is suspended. Ask an organiser.");
        }
        return account;
    }

    Account changePassword(Account account, @Nullable String password) {
        if (Passwords.isOneTime(account) && Passwords.opens(account, password)) {
            throw new Refusal("Others may have seen the one-time password. Choose a different one.");
        }
        String hash = Passwords.hash(password);
        commands.send(new ChangePassword(account.id(), account.passwordHash(), hash));
        return account.withPasswordHash(hash);
    }

    /** Logs the current view's browser in, gives the account this visit's games, and loads a page of this site. */
    public void enter(Account account, String next) {
        HttpServletRequest request = VaadinServletRequest.getCurrent();
        cookies.guest(request).ifPresent(guest -> claim(account, guest));
        cookies.logIn(account, request, VaadinServletResponse.getCurrent());
        UI.getCurrent().getPage().setLocation(LocalAddress.orHome(next));
    }

    void leave() {
        cookies.logOut(VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        UI.getCurrent().getPage().setLocation("/");
    }

    private void claim(Account account, String guest) {
        try {
            commands.send(new ClaimGuest(account.id(), guest));
        } catch (Refusal refusal) {
            // Games that another account has claimed stay there, and are no reason to keep this one out.
            if (refusal.kind() != Refusal.Kind.CONFLICT) {
                throw refusal;
            }
        }
    }
}
