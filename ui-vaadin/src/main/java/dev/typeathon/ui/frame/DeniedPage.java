package dev.typeathon.ui.frame;

import com.vaadin.flow.router.AccessDeniedException;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import org.springframework.http.HttpStatus;

/** For a page that is not for this player. */
@ParentLayout(Frame.class)
@PageTitle("Not for you")
public final class DeniedPage extends ErrorPage implements HasErrorParameter<AccessDeniedException> {
    @Override
    public int setErrorParameter(BeforeEnterEvent entry, ErrorParameter<AccessDeniedException> error) {
        return show(HttpStatus.FORBIDDEN.value(), "This page is closed to you", error.getCustomMessage());
    }
}
