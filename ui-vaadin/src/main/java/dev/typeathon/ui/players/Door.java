package dev.typeathon.ui.players;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.page.Page;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Authentication;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.command.players.Registration;
import dev.typeathon.events.players.Preferences;
import dev.typeathon.ui.access.Caller;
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

    /** As {@link #enter(Account, String, boolean, boolean)}, for a login that lasts and takes this visit's games. */
    public void enter(Account account, String next) {
        enter(account, next, true, true);
    }

    /**
     * Logs the current view's browser in, and loads a page of this site.
     *
     * @param lasting whether the login outlives the browser's session
     * @param withGames whether the account gets the games of this visit
     */
    public void enter(Account account, String next, boolean lasting, boolean withGames) {
        enter(account, next, lasting, withGames, false);
    }

    /** @param isNew whether the visitor has just made the account, which then gets the settings of this visit too */
    public void enter(Account account, String next, boolean lasting, boolean withGames, boolean isNew) {
        Preferences chosen = isNew ? Caller.current().preferences() : Preferences.DEFAULT;
        HttpServletRequest request = VaadinServletRequest.getCurrent();
        if (withGames) {
            cookies.guest(request).ifPresent(guest -> authentication.claimVisit(account, guest, chosen));
        }
        cookies.logIn(account, lasting, request, VaadinServletResponse.getCurrent());
        closeView().setLocation(LocalAddress.orHome(next));
    }

    /** Logs the current view's browser out, and has it forget its player. */
    void leave() {
        cookies.logOut(VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
        closeView().executeJs("import('/js/account/log-out.js').then(module => module.leaveErased())");
    }

    /** A view that was still open would be reloaded at its next request, in place of the page that it leads to. */
    private static Page closeView() {
        UI.getCurrent().getCurrentView().getElement().setEnabled(false);
        return UI.getCurrent().getPage();
    }
}
