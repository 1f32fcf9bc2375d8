package dev.typeathon.infra.launcher;

import java.io.IOException;

/**
 * The pipe from the first Java to the {@linkplain Relaunch second}. A byte on it asks for a clean stop, for which Windows
 * has no signal. It closes when the first is killed, and the second must not stay behind with the port and the folder.
 */
final class Lifeline {

    private static final String PROPERTY = "typeathon.relaunched";
    private static final int KILLED = 137;

    static final String FLAG = "-D" + PROPERTY + "=true";

    private Lifeline() {}

    static void askToStop(Process server) {
        try {
            server.getOutputStream().write('\n');
            server.getOutputStream().flush();
        } catch (IOException ended) {
            // Ctrl-C reaches both, so it may have gone already.
        }
    }

    /** In the second Java, watches the pipe from now on. In any other it does nothing. */
    static void hold() {
        if (Boolean.getBoolean(PROPERTY)) {
            var watcher = new Thread(Lifeline::watch, "lifeline");
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    private static void watch() {
        try {
            while (System.in.read() >= 0) {
                new Thread(() -> Runtime.getRuntime().exit(0), "stop").start();
            }
        } catch (IOException broken) {
            // That is how Windows may report a closed pipe.
        }
        Runtime.getRuntime().halt(KILLED);
    }
}
