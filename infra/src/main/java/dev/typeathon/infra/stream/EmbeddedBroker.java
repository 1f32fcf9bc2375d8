package dev.typeathon.infra.stream;

import java.io.IOException;
import java.net.BindException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * Keeps a Kafka broker running on a thread of its own. Nothing that goes wrong with the broker reaches the rest of the
 * server: a taken port is waited for, a broker that fails is started again, and one that cannot start is made anew.
 */
final class EmbeddedBroker implements Brokers {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedBroker.class);
    private static final Duration PORT_RETRY = Duration.ofSeconds(2);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);
    /** A broker that ran for this long has shown that its files are sound. */
    private static final Duration STEADY = Duration.ofMinutes(10);

    private final BrokerPlan plan;
    private final BrokerFiles files;
    private final Thread keeper = new Thread(this::keepRunning, "broker-keeper");

    private volatile @Nullable String bootstrap;
    private volatile @Nullable String trouble;
    private int failuresInARow;

    private EmbeddedBroker(BrokerPlan plan) {
        this.plan = plan;
        this.files = new BrokerFiles(plan);
    }

    /** Returns at once. */
    static EmbeddedBroker start(BrokerPlan plan) {
        if (plan.exposed()) {
            LOG.warn(
                    "Kafka on {} has no login: anyone who can reach it can read every event, and write to the topic.",
                    plan.address());
        }
        var broker = new EmbeddedBroker(plan);
        broker.keeper.setDaemon(true);
        broker.keeper.start();
        return broker;
    }

    @Override
    public Optional<String> bootstrap() {
        String obstacle = trouble;
        if (obstacle != null) {
            throw new StreamUnavailable(obstacle);
        }
        return Optional.ofNullable(bootstrap);
    }

    @Override
    public String address() {
        return plan.address();
    }

    @Override
    public void close() {
        keeper.interrupt();
        try {
            keeper.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void keepRunning() {
        try {
            while (true) {
                Thread.sleep((portIsFree() ? runOnce() : PORT_RETRY).toMillis());
            }
        } catch (InterruptedException closing) {
            trouble = "The Kafka broker has stopped.";
        }
    }

    private boolean portIsFree() {
        try {
            plan.checkPort();
            return true;
        } catch (IOException e) {
            trouble = "Kafka cannot listen on %s (%s); free that port, or choose another with --kafka-port."
                    .formatted(plan.address(), e.getMessage());
            return false;
        }
    }

    /** Runs a broker until it fails, and returns how long to pause before the next. */
    private Duration runOnce() throws InterruptedException {
        long began = System.nanoTime();
        try {
            Throwable fault = serve();
            if (System.nanoTime() - began > STEADY.toNanos()) {
                failuresInARow = 0;
            }
            if (failuresInARow == 0) {
                report("The Kafka broker failed (%s), and is started again.".formatted(causeOf(fault)));
            } else {
                makeAnew(fault);
            }
        } catch (InterruptedException closing) {
            throw closing;
        } catch (Exception | LinkageError cannotStart) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (NestedExceptionUtils.getMostSpecificCause(cannotStart) instanceof BindException) {
                return PORT_RETRY;
            }
            makeAnew(cannotStart);
        }
        return Duration.ofSeconds(Math.min((1L << Math.min(failuresInARow++, 10)) - 1, LONGEST_PAUSE.toSeconds()));
    }

    private Throwable serve() throws Exception {
        files.prepare();
        try (var run = new BrokerRun(plan::settings)) {
            run.start();
            LOG.info("Kafka is on {}, with the topic {}.", plan.address(), Topic.NAME);
            bootstrap = run.bootstrap();
            trouble = null;
            try {
                return run.awaitFault();
            } finally {
                bootstrap = null;
            }
        }
    }

    private void makeAnew(Throwable cause) {
        try {
            files.discard();
            report("The Kafka broker cannot use its files (%s). It is made anew, and filled again from the log."
                    .formatted(causeOf(cause)));
        } catch (IOException e) {
            report("The Kafka broker cannot use its files (%s), or replace them. Delete %s."
                    .formatted(causeOf(cause), plan.folder()));
        }
    }

    private void report(String sentence) {
        LOG.warn(sentence);
        trouble = "The Kafka broker is being started again.";
    }

    private static String causeOf(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    }
}
