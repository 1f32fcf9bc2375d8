package dev.typeathon.ui.players;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Authentication;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.players.Registration;
import dev.typeathon.ui.access.Cookies;
import dev.typeathon.ui.access.Throttles;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** The browser's part of logging in and out: its cookies, its address, and the page that it goes on to. */
@Component
public final class Door {
    private final Registration registration;
    private final Authentication authentication;
    private final Cookies cookies;
    private final Throttles throttles;

    Door(Registration registration, Authentication authentication, Cookies cookies, Throttles throttles) {
        this.registration = registration;
        this.authentication = authentication;
        this.cookies = cookies;
        this.throttles = throttles;
    }

    Account register(@Nullable String name, @Nullable String password) {
        countNewAccount();
        return registration.register(name, password);
    }

    /** @deprecated Use {@link Registration#create}, or {@link NicknameJoin} for an account without a password. */
    @Deprecated
    public Account open(PlayerName name, String passwordHash) {
        countNewAccount();
        return registration.create(name, passwordHash);
    }

    /** Refuses if the current request's address has made too many accounts. Call it before making one. */
    public void countNewAccount() {
        if (RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current) {
            throttles.registrationFrom(current.getRequest().getRemoteAddr());
        }
    }

    /** Logs the current view's browser in, gives the account this visit's games, and loads a page of this site. */
    public void enter(Account account, String next) {
        HttpServletRequest request = VaadinServletRequest.getCurrent();
        cookies.guest(request).ifPresent(guest -> authentication.claimGames(account, guest));
        cookies.logIn(account, request, VaadinServletResponse.getCurrent());
        UI.getCurrent().getPage().setLocation(LocalAddress.orHome(next));
    }

    void leave() {
        cookies.logOut(VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        UI.getCurrent().getPage().setLocation("/");
    }
}
