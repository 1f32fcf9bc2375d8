package dev.typeathon.ui.access;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import dev.typeathon.command.players.Account;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Writes into each page's head whom it is made for, which {@code js/account/person.js} reads before any view runs. */
@Component
final class PersonTag implements VaadinServiceInitListener {
    private static final long serialVersionUID = 1;

    @Override
    public void serviceInit(ServiceInitEvent service) {
        service.addIndexHtmlRequestListener(PersonTag::write);
    }

    private static void write(IndexHtmlResponse page) {
        Caller caller = Caller.current();
        Set<String> guests = caller.account().map(Account::guests).orElse(Set.of());
        page.getDocument()
                .head()
                .appendElement("meta")
                .attr("name", "typeathon-person")
                .attr("content", caller.canPlay() ? caller.actor().id() : "")
                .attr("data-guests", String.join(" ", guests))
                .attr("data-login", caller.loginChange().map(LoginChange::label).orElse(""));
    }
}
