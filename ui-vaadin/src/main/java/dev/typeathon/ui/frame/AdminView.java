package dev.typeathon.ui.frame;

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

/** {@code /admin}: one tab for each thing that an organiser looks after. */
@Route(value = "admin", layout = Frame.class)
@PageTitle("Admin · Type-A-Thon")
@OpenTo(Audience.ORGANISERS)
public final class AdminView extends Div implements HasUrlParameter<String> {
    private final transient List<AdminSection> sections;

    AdminView(ObjectProvider<AdminSection> sections) {
        this.sections = sections.orderedStream().toList();
        addClassName("page");
    }

    @Override
    public void setParameter(BeforeEvent entry, @OptionalParameter @Nullable String tab) {
        List<String> titles =
                sections.stream().map(AdminSection::title).distinct().toList();
        String open = titles.stream()
                .filter(title -> tab == null || slug(title).equals(tab))
                .findFirst()
                .orElseThrow(() -> Refusal.unknown("There is no such part of the admin page."));
        var tabs = new Nav();
        tabs.addClassName("tabs");
        tabs.setAriaLabel("Admin");
        for (String title : titles) {
            var link = new Anchor("/admin/" + slug(title), title);
            link.getElement().setAttribute("aria-current", title.equals(open) ? "page" : "false");
            tabs.add(link);
        }
        removeAll();
        add(new H1("Admin"), tabs);
        sections.stream().filter(section -> section.title().equals(open)).forEach(section -> add(section.content()));
    }

    private static String slug(String title) {
        return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
}
