package dev.typeathon.infra.bench;

import dev.typeathon.infra.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Small sums and waits that the benchmarks share. */
final class Timing {
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    interface Step {
        void run() throws Exception;
    }

    interface Numbered {
        void run(int number) throws Exception;
    }

    private Timing() {}

    static double seconds(Step step) throws Exception {
        long began = System.nanoTime();
        step.run();
        return (System.nanoTime() - began) / 1e9;
    }

    static double median(List<Double> figures) {
        return figures.stream().sorted().toList().get(figures.size() / 2);
    }

    /** The median, and in brackets the least and the greatest. */
    static String spread(List<Double> figures) {
        return String.format(
                Locale.ROOT,
                "%.2f (%.2f to %.2f)",
                median(figures),
                Collections.min(figures),
                Collections.max(figures));
    }

    /** The spread of each round's own ratio. */
    static String ratios(List<Double> figures, List<Double> others) {
        return spread(IntStream.range(0, figures.size())
                .mapToObj(round -> figures.get(round) / others.get(round))
                .toList());
    }

    static void until(String what, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.call()) {
            if (Instant.now().isAfter(deadline)) {
                throw new Failure("Gave up waiting for " + what + ".");
            }
            Thread.sleep(25);
        }
    }

    /** Does a job for each number below the count, on some threads; it fails if any job does. */
    static void inParallel(int threads, int count, Numbered job) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            var next = new AtomicInteger();
            Callable<Boolean> worker = () -> {
                for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
                    job.run(number);
                }
                return true;
            };
            for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
