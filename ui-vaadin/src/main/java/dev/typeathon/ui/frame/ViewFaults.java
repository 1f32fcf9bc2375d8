package dev.typeathon.ui.frame;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import dev.typeathon.command.Refusal;
import dev.typeathon.ui.api.Problems;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Tells the user when a click fails. */
@Configuration(proxyBeanMethods = false)
class ViewFaults {
    private static final Logger LOG = LoggerFactory.getLogger(ViewFaults.class);

    @Bean
    VaadinServiceInitListener noticeOfFaults() {
        return service -> service.getSource()
                .addSessionInitListener(began -> began.getSession().setErrorHandler(ViewFaults::tell));
    }

    static String explain(Throwable failure) {
        return Problems.refusalIn(failure).map(Refusal::onPage).orElseGet(() -> {
            LOG.error("A page failed.", failure);
            return "Something went wrong; the server's log says what.";
        });
    }

    private static void tell(ErrorEvent fault) {
        if (UI.getCurrent() == null) {
            LOG.debug("A request for a page was cut short.", fault.getThrowable());
        } else {
            Notices.problem(explain(fault.getThrowable()));
        }
    }
}
