package dev.typeathon.ui.frame;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import org.springframework.http.HttpStatus;

/** For an address that leads nowhere. */
@ParentLayout(Frame.class)
@PageTitle("Not found")
public final class NotFoundPage extends ErrorPage implements HasErrorParameter<NotFoundException> {
    @Override
    public int setErrorParameter(BeforeEnterEvent entry, ErrorParameter<NotFoundException> error) {
        return show(HttpStatus.NOT_FOUND.value(), "There is no such page", "A typo, perhaps. They happen here.");
    }
}
