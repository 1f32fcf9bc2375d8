package dev.typeathon.ui.frame;

import static dev.typeathon.ui.frame.Parts.link;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.RouterLayout;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.Site;

/** The navigation, and the place where a view goes. */
public final class Frame extends Div implements RouterLayout, AfterNavigationObserver {
    private final Nav links = new Nav();
    private final Main content = new Main();

    Frame(Site site, PerGame<NavigationLink> games, Classes classes) {
        addClassName("frame");
        UI.getCurrent().getPage().executeJs("document.documentElement.lang = 'en'");
        var brand = new Anchor("/", new Span("type"), Parts.text("brand-key", "a"), new Span("thon"));
        brand.setRouterIgnore(true);
        brand.addClassName("brand");
        brand.setAriaLabel("Type-A-Thon");
        links.setAriaLabel("Main");
        games.all().forEach(game -> links.add(link(game.href(), game.label())));
        links.add(link("/contests", "Contests"), link("/leaderboards", "Boards"), link("/help", "Help"));
        Caller caller = Caller.current();
        if (caller.account()
                .filter(account -> !classes.ofPupil(account.id()).isEmpty())
                .isPresent()) {
            links.add(link("/to-do", "To do"));
        }
        if (caller.organiser()) {
            links.add(link("/admin", "Admin"));
        } else if (caller.asStaff().isPresent()) {
            links.add(link("/classes", "Classes"));
        }
        links.add(Parts.box("nav-account", accountLinks(caller, site)));
        var header = new Header(brand, links);
        header.addClassName("masthead");
        add(header, content);
    }

    private static Anchor[] accountLinks(Caller caller, Site site) {
        return caller.account()
                .map(account ->
                        new Anchor[] {link(Parts.profileOf(account.name()), account.name()), link("/account", "Account")
                        })
                .orElseGet(() -> site.membersOnly()
                        ? new Anchor[] {link("/login", "Log in")}
                        : new Anchor[] {link("/login", "Log in"), link("/register", "Register")});
    }

    @Override
    public void showRouterLayoutContent(HasElement view) {
        content.getElement().appendChild(view.getElement());
    }

    @Override
    public void afterNavigation(AfterNavigationEvent arrival) {
        String here = "/" + arrival.getLocation().getFirstSegment();
        links.getChildren()
                .filter(Anchor.class::isInstance)
                .map(Anchor.class::cast)
                .forEach(link -> link.getElement()
                        .setAttribute("aria-current", link.getHref().equals(here) ? "page" : "false"));
    }
}
