package dev.typeathon.infra.http;

import dev.typeathon.ui.api.Problems;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Sets Tomcat up for clients that send or read slowly. Headers need nothing: Tomcat reads them without a thread. */
@Component
// Before Boot's own valves, so that the one for a proxy's headers surrounds the handling of a body that came late.
@Order(Ordered.HIGHEST_PRECEDENCE)
final class SlowClients implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final int MOST_READERS = 500;
    private static final long BUFFERED_BYTES = 64L * 1024 * 1024;

    private final RequestThreads threads;
    private final Problems problems;
    private final BodyDeadline deadline;

    @Autowired
    SlowClients(RequestThreads threads, Problems problems) {
        this(threads, problems, BodyDeadline.USUAL);
    }

    SlowClients(RequestThreads threads, Problems problems, BodyDeadline deadline) {
        this.threads = threads;
        this.problems = problems;
        this.deadline = deadline;
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.addEngineValves(new BodyValve(new BodyBuffers(BUFFERED_BYTES), deadline, problems));
        tomcat.setProtocol(HttpProtocol.class.getName());
        tomcat.addConnectorCustomizers(connector -> ((HttpProtocol) connector.getProtocolHandler())
                .serve(connector, new SlowReaders(threads, MOST_READERS)));
    }
}
