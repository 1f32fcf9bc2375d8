package dev.typeathon.ui.access;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.AccessDeniedException;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.shared.ApplicationConstants;
import dev.typeathon.command.Refusal;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Holds every view to its audience: on the way in, and again at each click, since rights and logins can end while it is open. */
@Component
final class ViewGuard implements VaadinServiceInitListener {
    private static final long serialVersionUID = 1;
    private static final String PERSON = "person";

    private final transient Site site;

    ViewGuard(Site site) {
        this.site = site;
    }

    @Override
    public void serviceInit(ServiceInitEvent service) {
        service.getSource().addUIInitListener(opened -> {
            Caller caller = Caller.current();
            if (caller.canPlay()) {
                ComponentUtil.setData(opened.getUI(), PERSON, caller.actor().id());
            }
            opened.getUI().addBeforeEnterListener(this::admit);
        });
        service.addRequestHandler((session, request, response) -> {
            session.accessSynchronously(() -> pagesReachedBy(request, session).forEach(this::freezeIfNoLongerOpen));
            return false;
        });
    }

    private void admit(BeforeEnterEvent entry) {
        refusalOf(entry.getNavigationTarget()).ifPresent(refusal -> {
            if (refusal.kind() == Refusal.Kind.UNAUTHENTICATED) {
                entry.forwardTo(
                        "login",
                        QueryParameters.of("next", "/" + entry.getLocation().getPathWithQueryParameters()));
            } else {
                entry.rerouteToError(AccessDeniedException.class, refusal.getMessage());
            }
        });
    }

    /** The browser's other tabs are left alone, since its login may be back before they ask. An upload can be any tab's. */
    private static Stream<UI> pagesReachedBy(VaadinRequest request, VaadinSession session) {
        return Objects.toString(request.getPathInfo()).contains("VAADIN/dynamic/")
                ? session.getUIs().stream()
                : session.getUIs().stream()
                        .filter(page -> String.valueOf(page.getUIId())
                                .equals(request.getParameter(ApplicationConstants.UI_ID_PARAMETER)));
    }

    /** Vaadin drops the events of a disabled component. The page that is loaded in its place says what became of the login. */
    private void freezeIfNoLongerOpen(UI page) {
        boolean anothers = ComponentUtil.getData(page, PERSON) instanceof String person
                && LoginChange.since(person, Caller.current()).isPresent();
        page.getInternals().getActiveRouterTargetsChain().stream()
                .findFirst()
                .filter(view -> (anothers || refusalOf(view.getClass()).isPresent())
                        && view.getElement().isEnabled())
                .ifPresent(view -> {
                    view.getElement().setEnabled(false);
                    page.getPage().executeJs("import('/js/page/recovery.js').then(m => m.reloadKeepingInput())");
                });
    }

    private Optional<Refusal> refusalOf(Class<?> view) {
        if (HasErrorParameter.class.isAssignableFrom(view)) {
            return Optional.empty();
        }
        OpenTo stated = view.getAnnotation(OpenTo.class);
        return stated == null
                ? Optional.of(Refusal.forbidden("This page is open to nobody."))
                : stated.value().refusalOf(Caller.current(), site);
    }
}
