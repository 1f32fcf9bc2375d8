package dev.typeathon.infra.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.ui.api.Problems;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.catalina.connector.Connector;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.embedded.tomcat.TomcatWebServer;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.boot.web.servlet.context.AnnotationConfigServletWebServerApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** Tomcat as a node sets it up, with two threads and a few routes. */
final class SmallServer implements AutoCloseable {
    static final int THREADS = 2;
    static final int LARGE = 16 * 1024 * 1024;

    /** {@code /hold} keeps its thread until it gets one of these. */
    final Semaphore releases = new Semaphore(0);

    private final AnnotationConfigServletWebServerApplicationContext context =
            new AnnotationConfigServletWebServerApplicationContext();
    private final List<Client> clients = new ArrayList<>();

    SmallServer(BodyDeadline deadline, Consumer<GenericApplicationContext> more) {
        context.register(Problems.class, RequestThreads.class);
        context.registerBean(ObjectMapper.class, () -> new ObjectMapper());
        context.registerBean(TomcatServletWebServerFactory.class, () -> tomcat(deadline));
        context.registerBean(
                ServletRegistrationBean.class, () -> new ServletRegistrationBean<>(new Routes(releases), "/"));
        more.accept(context);
        context.refresh();
    }

    private TomcatServletWebServerFactory tomcat(BodyDeadline deadline) {
        var tomcat = new TomcatServletWebServerFactory(0);
        tomcat.setAddress(InetAddress.getLoopbackAddress());
        new SlowClients(threads(), context.getBean(Problems.class), deadline).customize(tomcat);
        tomcat.addProtocolHandlerCustomizers((HttpProtocol protocol) -> {
            protocol.setMinSpareThreads(1);
            protocol.setMaxThreads(THREADS);
            protocol.setAcceptCount(2_000);
            // Longer than a client's patience, so that no test passes because a thread was freed by a timeout.
            protocol.setConnectionTimeout(600_000);
        });
        return tomcat;
    }

    RequestThreads threads() {
        return context.getBean(RequestThreads.class);
    }

    int mostThreads() {
        Connector connector =
                ((TomcatWebServer) context.getWebServer()).getTomcat().getConnector();
        return ((ThreadPoolExecutor) connector.getProtocolHandler().getExecutor()).getMaximumPoolSize();
    }

    Client connect() throws IOException {
        var client = new Client(context.getWebServer().getPort());
        clients.add(client);
        return client;
    }

    @Override
    public void close() throws IOException {
        for (Client client : clients) {
            client.close();
        }
        context.close();
    }

    private static final class Routes extends HttpServlet {
        private static final long serialVersionUID = 1;

        private final Semaphore releases;

        Routes(Semaphore releases) {
            this.releases = releases;
        }

        @Override
        protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
            String reply = switch (request.getServletPath()) {
                case "/echo" -> new String(request.getInputStream().readAllBytes(), ISO_8859_1);
                case "/form" -> request.getParameter("name") + " " + request.getDispatcherType();
                case "/large" -> "x".repeat(LARGE);
                case "/hold" -> {
                    releases.acquireUninterruptibly();
                    yield "released";
                }
                default -> "unread";
            };
            response.setContentLength(reply.length());
            response.getOutputStream().write(reply.getBytes(ISO_8859_1));
        }
    }
}
