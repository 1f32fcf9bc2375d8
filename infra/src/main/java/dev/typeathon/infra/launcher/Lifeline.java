package dev.typeathon.infra.launcher;

import java.io.File;
import java.io.IOException;
import java.util.Optional;

/**
 * The pipe from the first Java to the {@linkplain Relaunch second}. A byte on it asks for a clean stop, for which Windows
 * has no signal. It closes when the first is killed, and the second must not stay behind with the port and the folder.
 */
final class Lifeline {

    private static final String PROPERTY = "typeathon.relaunched";
    private static final int KILLED = 137;
    private static final int CUT_SHORT = 143;
    private static final boolean WINDOWS = File.separatorChar != '/';
    private static final long POLL_MILLIS = 100;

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
    static void hold(boolean serving) {
        if (Boolean.getBoolean(PROPERTY)) {
            var watcher = new Thread(() -> watch(serving ? 0 : CUT_SHORT), "lifeline");
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    private static void watch(int statusOfAStop) {
        try {
            while (read() >= 0) {
                new Thread(() -> Runtime.getRuntime().exit(statusOfAStop), "stop").start();
            }
        } catch (IOException | InterruptedException broken) {
            // That is how Windows may report a closed pipe.
        }
        Runtime.getRuntime().halt(KILLED);
    }

    /** On Windows, a read that waits on standard input can hold up the loading of native libraries. */
    private static int read() throws IOException, InterruptedException {
        Optional<ProcessHandle> first = ProcessHandle.current().parent();
        while (WINDOWS
                && System.in.available() == 0
                && first.filter(ProcessHandle::isAlive).isPresent()) {
            Thread.sleep(POLL_MILLIS);
        }
        return System.in.read();
    }
}
