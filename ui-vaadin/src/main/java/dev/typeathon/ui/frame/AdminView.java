package dev.typeathon.ui.frame;

import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.OptionalParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.Refusal;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;

/** {@code /admin}: what an organiser can set about, and one tab for each thing that they look after. */
@Route(value = "admin", layout = Frame.class)
@PageTitle("Admin · Type-A-Thon")
@OpenTo(Audience.ORGANISERS)
@StyleSheet("context://css/admin.css")
@JsModule("context://js/admin/unkept-content.js")
public final class AdminView extends Div implements HasUrlParameter<String> {
    private static final String START = "/admin";

    private final transient List<AdminSection> sections;

    AdminView(ObjectProvider<AdminSection> sections) {
        this.sections = sections.orderedStream().toList();
        addClassNames("page", "admin");
    }

    @Override
    public void setParameter(BeforeEvent entry, @OptionalParameter @Nullable String tab) {
        String here = tab == null ? START : START + "/" + tab;
        List<AdminSection> open = sections.stream()
                .filter(section -> addressOf(section.title()).equals(here))
                .toList();
        if (tab != null && open.isEmpty()) {
            throw Refusal.unknown("There is no such part of the admin page.");
        }
        var tabs = new Nav(tab(START, "Start", here));
        tabs.addClassName("tabs");
        tabs.setAriaLabel("Admin");
        sections.stream()
                .map(AdminSection::title)
                .distinct()
                .forEach(title -> tabs.add(tab(addressOf(title), title, here)));
        removeAll();
        add(new H1("Admin"), tabs);
        if (tab == null) {
            add(new AdminStart(sections));
        }
        open.forEach(section -> add(section.content()));
    }

    static String addressOf(String title) {
        return START + "/" + title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    private static Anchor tab(String address, String title, String here) {
        Anchor link = Parts.link(address, title);
        link.getElement().setAttribute("aria-current", address.equals(here) ? "page" : "false");
        return link;
    }
}
