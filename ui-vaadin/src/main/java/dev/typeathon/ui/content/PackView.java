package dev.typeathon.ui.content;

import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.typeathon.command.content.Contents;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.frame.Frame;

/** {@code /admin/packs/{kind}?name=}: one pack, to read, search and edit. Without a name it is the kind's default. */
@Route(value = PackAddress.PATH + "/:kind", layout = Frame.class)
@OpenTo(Audience.ORGANISERS)
@StyleSheet("context://css/admin.css")
@StyleSheet("context://css/packs.css")
@StyleSheet("context://css/pack-editor.css")
@JsModule("context://js/admin/unkept-content.js")
@JsModule("context://js/admin/unsaved-input.js")
public final class PackView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient Library library;
    private final transient Publishing publishing;
    private final transient QuestionFigures figures;
    private String title = "Packs";

    PackView(Library library, Publishing publishing, QuestionFigures figures) {
        this.library = library.forContests();
        this.publishing = publishing;
        this.figures = figures;
        addClassNames("page", "admin");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent entry) {
        PackKind kind = PackRoutes.kindOf(entry.getRouteParameters().get("kind").orElse(""));
        QueryParameters query = entry.getLocation().getQueryParameters();
        Contents pack = library.contents(kind, query.getSingleParameter("name").orElse(null));
        title = pack.name();
        removeAll();
        add(new PackEditor(
                new OpenPack(library, publishing, kind, pack.name(), !pack.shipped()),
                PackAddress.of(pack, query),
                figures));
    }

    @Override
    public String getPageTitle() {
        return title + " · Admin · Type-A-Thon";
    }
}
