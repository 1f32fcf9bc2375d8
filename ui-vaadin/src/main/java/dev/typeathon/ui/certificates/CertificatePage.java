package dev.typeathon.ui.certificates;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.AccessDeniedException;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.frame.Parts;
import java.util.List;
import java.util.Optional;

/**
 * A view of certificates, whose route has a {@code code} and perhaps a player's {@code name}. Organisers open any, or
 * all at once. A player opens only their own, since it holds their full name.
 */
@StyleSheet("context://css/certificates.css")
public abstract class CertificatePage extends Div implements BeforeEnterObserver, HasDynamicTitle {
    /**
     * @param path that of the tournament's or the contest's own page
     * @param certificates empty until the caller may know the result
     * @param whyNone what to say until then
     */
    public record Awards(String event, String path, Optional<List<Certificate>> certificates, String whyNone) {}

    @Tag("print-button")
    @JsModule("context://js/admin/print-button.js")
    static final class PrintButton extends Component {}

    private final transient Accounts accounts;
    private final transient Site site;
    private String title = "Certificates";

    protected CertificatePage(Accounts accounts, Site site) {
        this.accounts = accounts;
        this.site = site;
    }

    /** Everyone's certificates, the winner's first, as far as the caller may know the result. */
    protected abstract Awards awards(String code, Caller caller);

    /** Whether the caller may open everyone's. */
    protected boolean awardedBy(Caller caller, String code) {
        return caller.organiser();
    }

    /** The name that the caller sees on a player's certificate, if it is not the one that they play under. */
    protected Optional<String> fullNameOf(String player, Caller caller) {
        return accounts.fullNameOf(player);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        Caller caller = Caller.current();
        Optional<String> name = entry.getRouteParameters().get("name").map(Parts::decoded);
        Optional<String> holder = (name.isPresent() ? accounts.named(name.get()) : caller.account()).map(Account::id);
        String code = entry.getRouteParameters().get("code").orElse("");
        Awards awards = awards(code, caller);
        boolean awarder = awardedBy(caller, code);
        if (!awarder && holder.filter(caller::is).isEmpty()) {
            entry.rerouteToError(AccessDeniedException.class, "A certificate is for its player and for organisers.");
        } else {
            boolean all = awarder && name.isEmpty();
            show(
                    awards,
                    awards.certificates().orElse(List.of()).stream()
                            .filter(each ->
                                    all || holder.filter(each.player()::equals).isPresent())
                            .toList());
        }
    }

    @Override
    public String getPageTitle() {
        return title + " · Type-A-Thon";
    }

    private void show(Awards awards, List<Certificate> shown) {
        title = (shown.size() == 1 ? "Certificate: " : "Certificates: ") + awards.event();
        setClassName("page certificates");
        removeAll();
        Div head = Parts.box(
                "row spread not-printed",
                new H1(shown.size() == 1 ? "Certificate" : "Certificates"),
                Parts.link(awards.path(), "Back to the standings"));
        add(head);
        if (shown.isEmpty()) {
            String why = awards.certificates().isEmpty() ? awards.whyNone() : "It takes a ranked result to get one.";
            add(Parts.empty("There is no certificate", why));
            return;
        }
        head.add(new PrintButton());
        Div sheets = Parts.box("stack");
        shown.forEach(each -> sheets.add(new CertificateSheet(awards.event(), fullName(each), each, site)));
        add(sheets);
    }

    private String fullName(Certificate certificate) {
        return fullNameOf(certificate.player(), Caller.current()).orElse(certificate.name());
    }
}
