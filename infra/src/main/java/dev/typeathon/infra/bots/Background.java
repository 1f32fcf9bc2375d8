package dev.typeathon.infra.bots;

import dev.typeathon.infra.Failure;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one of the demo's bots on a thread of its own, which does not keep the program from ending. */
final class Background {
    private static final Logger LOG = LoggerFactory.getLogger(Background.class);

    interface Task {
        void run() throws IOException, InterruptedException;
    }

    private Background() {}

    static void start(String name, Task task) {
        var thread = new Thread(
                () -> {
                    try {
                        task.run();
                    } catch (IOException | InterruptedException | Failure e) {
                        LOG.warn("{} stopped playing: {}", name, e.getMessage());
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
    }
}
