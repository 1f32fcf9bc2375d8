package dev.typeathon.ui.frame;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import com.vaadin.flow.server.HttpStatusCode;
import dev.typeathon.ui.api.Problems;
import org.springframework.http.HttpStatus;

/** For a view that threw while it was opening: a refusal is shown in its own words. */
@ParentLayout(Frame.class)
@PageTitle("Cannot be shown")
public final class FailedPage extends ErrorPage implements HasErrorParameter<Exception> {
    @Override
    public int setErrorParameter(BeforeEnterEvent entry, ErrorParameter<Exception> error) {
        Exception failure = error.getCaughtException();
        HttpStatus status =
                Problems.refusalIn(failure).map(Problems::statusOf).orElse(HttpStatus.INTERNAL_SERVER_ERROR);
        // Vaadin does not know 422, and would put its own bare page in the place of this one.
        int code = HttpStatusCode.isValidStatusCode(status.value()) ? status.value() : HttpStatus.BAD_REQUEST.value();
        return show(code, "This page cannot be shown", ViewFaults.explain(failure));
    }
}
