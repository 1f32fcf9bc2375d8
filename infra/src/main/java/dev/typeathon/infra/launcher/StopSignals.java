package dev.typeathon.infra.launcher;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Left to itself, Java answers SIGTERM with status 143, which a service manager takes for a crash. */
final class StopSignals {
    private static final Logger LOG = LoggerFactory.getLogger(StopSignals.class);

    private StopSignals() {}

    /**
     * Makes SIGTERM and Ctrl-C run the shutdown hooks as usual, and then exit with 0. It goes by reflection because the
     * compiler's warning about {@code sun.misc.Signal}, which has no successor, cannot be suppressed.
     */
    static void exitWithZero() {
        InvocationHandler exit = (proxy, method, arguments) -> {
            Runtime.getRuntime().exit(0);
            return null;
        };
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            for (String name : List.of("TERM", "INT")) {
                signal.getMethod("handle", signal, handler)
                        .invoke(
                                null,
                                signal.getConstructor(String.class).newInstance(name),
                                Proxy.newProxyInstance(handler.getClassLoader(), new Class<?>[] {handler}, exit));
            }
        } catch (ReflectiveOperationException e) {
            LOG.debug("This Java keeps the signals to itself. The server still drains before it exits.", e);
        }
    }
}
