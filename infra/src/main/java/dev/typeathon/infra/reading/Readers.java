package dev.typeathon.infra.reading;

import dev.typeathon.command.Reaction;
import dev.typeathon.infra.store.SqlTokenStore;
import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.status.ReaderStatus;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Starts and stops an event processor for every {@link Subscriber} and {@link Reaction} with the node. */
@Component
public final class Readers implements SmartLifecycle {
    private final SqlTokenStore tokens;
    private final List<LogProcessor> processors;
    private volatile boolean running;

    @Autowired
    Readers(Store store, ObjectProvider<Subscriber> subscribers, ObjectProvider<Reaction> reactions) {
        this(
                store,
                Stream.concat(
                                subscribers.orderedStream(),
                                reactions.orderedStream().map(ReactionSubscriber::new))
                        .toList());
    }

    public Readers(Store store, List<? extends Subscriber> subscribers) {
        if (subscribers.stream().map(Subscriber::name).distinct().count() < subscribers.size()) {
            throw new IllegalArgumentException("Two event processors with one name would share a token.");
        }
        tokens = store.tokens();
        var tail = new LogTail(store.log()::outcomesBetween, System::nanoTime);
        processors = subscribers.stream()
                .map(subscriber -> new LogProcessor(subscriber, store, tail, tokens))
                .toList();
    }

    /** Whether a node is following this shared store, or was until a few seconds ago. */
    public static boolean runOn(Store store) {
        return store.shared() && store.tokens().anyIsClaimed();
    }

    public List<ReaderStatus> statuses() {
        return processors.stream().map(LogProcessor::status).toList();
    }

    /** A way to ask after each processor alone. */
    public Map<String, Supplier<ReaderStatus>> byName() {
        return processors.stream().collect(Collectors.toMap(LogProcessor::name, processor -> processor::status));
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void renewClaims() {
        tokens.renewClaims();
    }

    @Override
    public void start() {
        processors.forEach(LogProcessor::start);
        running = true;
    }

    @Override
    public void stop() {
        processors.stream().map(LogProcessor::stop).toList().forEach(CompletableFuture::join);
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Before the web server starts, and after it has drained. */
    @Override
    public int getPhase() {
        return 0;
    }
}
