package dev.typeathon.infra.readmodels;

import java.util.concurrent.Executor;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** For work that start-up should not wait for, and that must not keep a stopping node alive. */
final class Background {
    private Background() {}

    /** A new daemon thread for each task. */
    static Executor threads(String name) {
        var threads = new SimpleAsyncTaskExecutor(name + "-");
        threads.setDaemon(true);
        return threads;
    }
}
