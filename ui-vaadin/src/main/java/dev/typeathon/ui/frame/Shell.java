package dev.typeathon.ui.frame;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.server.AppShellSettings;

/** The document around every page. */
@PageTitle("Type-A-Thon")
public final class Shell implements AppShellConfigurator {
    private static final long serialVersionUID = 1;

    @Override
    public void configurePage(AppShellSettings page) {
        page.addLink("stylesheet", "/css/theme.css");
        page.addFavIcon("icon", "/img/icon.svg", "any");
        page.addInlineFromFile("old-browser.js", Inline.Wrapping.JAVASCRIPT);
        page.addInlineWithContents("<script type=module src=/js/page/main.js></script>", Inline.Wrapping.NONE);
        page.addMetaTag("color-scheme", "light dark");
    }
}
