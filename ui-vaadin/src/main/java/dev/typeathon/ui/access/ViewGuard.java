package dev.typeathon.ui.access;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.AccessDeniedException;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import dev.typeathon.command.Refusal;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Holds every view to its audience: on the way in, and again at each click, since rights can end while it is open. */
@Component
final class ViewGuard implements VaadinServiceInitListener {
    private static final long serialVersionUID = 1;

    private final transient Site site;

    ViewGuard(Site site) {
        this.site = site;
    }

    @Override
    public void serviceInit(ServiceInitEvent service) {
        service.getSource().addUIInitListener(opened -> opened.getUI().addBeforeEnterListener(this::admit));
        service.addRequestHandler((session, request, response) -> {
            session.accessSynchronously(() -> freezeViewsNoLongerOpen(session));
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

    /** Vaadin drops the events of a disabled component. */
    private void freezeViewsNoLongerOpen(VaadinSession session) {
        for (UI page : session.getUIs()) {
            page.getInternals().getActiveRouterTargetsChain().stream()
                    .findFirst()
                    .filter(view -> refusalOf(view.getClass()).isPresent()
                            && view.getElement().isEnabled())
                    .ifPresent(view -> {
                        view.getElement().setEnabled(false);
                        page.getPage().reload();
                    });
        }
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
