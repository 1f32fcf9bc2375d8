package dev.typeathon.infra.http;

import dev.typeathon.ui.api.SpareThreads;
import org.apache.catalina.connector.Connector;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.context.WebServerInitializedEvent;
import org.springframework.boot.web.embedded.tomcat.TomcatWebServer;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tomcat's pool, which grows by a thread for each one that waits for something other than the processor or the store. */
@Component
final class RequestThreads implements SpareThreads {
    private volatile @Nullable ThreadPoolExecutor pool;
    private int usual;
    private int spare;

    @EventListener
    synchronized void watch(WebServerInitializedEvent started) {
        Connector connector =
                ((TomcatWebServer) started.getWebServer()).getTomcat().getConnector();
        var threads = (ThreadPoolExecutor) connector.getProtocolHandler().getExecutor();
        usual = threads.getMaximumPoolSize();
        pool = threads;
        resize(0);
    }

    /** How many requests wait for a thread. */
    int backlog() {
        ThreadPoolExecutor threads = pool;
        return threads == null ? 0 : threads.getQueue().size();
    }

    @Override
    public void add() {
        resize(1);
    }

    @Override
    public void remove() {
        resize(-1);
    }

    private synchronized void resize(int change) {
        spare += change;
        ThreadPoolExecutor threads = pool;
        if (threads == null || threads.isShutdown()) {
            return;
        }
        threads.setMaximumPoolSize(usual + spare);
        if (change > 0 && backlog() > 0) {
            // The pool starts a thread only for a new task. That thread then turns to the queue.
            threads.execute(() -> {});
        }
    }
}
