package dev.typeathon.infra.reading;

import dev.typeathon.infra.store.SqlTokenStore;
import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.status.ReaderStatus;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.axonframework.common.ProcessRetriesExhaustedException;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventProcessingException;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingEventProcessorConfiguration;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.inmemory.InMemoryTokenStore;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.unitofwork.BatchingUnitOfWork;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Axon's tracking event processor, set up for one subscriber. A batch that fails is tried again until it works. */
final class LogProcessor {
    private static final long RETRY_MILLIS = 1_000;
    private static final long CLAIM_EVERY_MILLIS = 500;
    private static final long PATIENCE_MILLIS = 3_000;

    private final Subscriber subscriber;
    private final Store store;
    private final SqlTokenStore tokens;
    private final Fault fault;
    private final TrackingEventProcessor processor;

    LogProcessor(Subscriber subscriber, Store store, LogTail tail, SqlTokenStore tokens) {
        this.subscriber = subscriber;
        this.store = store;
        this.tokens = tokens;
        fault = new Fault(subscriber);
        processor = new SteadilyRetrying(TrackingEventProcessor.builder()
                .name(subscriber.name())
                .messageSource(token -> new LogStream(store, tail, subscriber, token, fault, this::isRunning))
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(List.of(subscriber))
                        .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                        .build())
                .tokenStore(tokenStore())
                .transactionManager(NoTransactionManager.instance())
                .storingTokensAfterProcessing()
                .trackingEventProcessorConfiguration(configuration(subscriber.name())));
        processor.registerHandlerInterceptor(this::handle);
    }

    String name() {
        return subscriber.name();
    }

    void start() {
        processor.start();
    }

    /** Completes when the batch in hand is done and the claim is given up, or the wait for that is over. */
    CompletableFuture<Void> stop() {
        try {
            return processor.shutdownAsync();
        } catch (ProcessRetriesExhaustedException e) {
            // Its launcher waits for a store that is away, so the claim is left to lapse.
            return CompletableFuture.completedFuture(null);
        }
    }

    ReaderStatus status() {
        try {
            long position = subscriber.position(
                    subscriber.tokenHome() == Subscriber.TokenHome.STORE
                            ? tokens.position(name())
                            : OptionalLong.empty());
            if (processor.processingStatus().isEmpty()) {
                fault.clearIfDoneElsewhere(position);
            }
            return new ReaderStatus(
                    name(),
                    Math.max(0, store.log().head() - position),
                    processor.isError() ? "It has stopped, for a reason that is in the log." : fault.sentence());
        } catch (RuntimeException e) {
            return new ReaderStatus(name(), null, Fault.describe(e));
        }
    }

    private boolean isRunning() {
        return processor.isRunning();
    }

    private TokenStore tokenStore() {
        return switch (subscriber.tokenHome()) {
            case STORE -> tokens;
            case ITS_DATA -> store.shared() ? tokens : new InMemoryTokenStore();
            case MEMORY -> new InMemoryTokenStore();
        };
    }

    private static TrackingEventProcessorConfiguration configuration(String name) {
        var threads = new CustomizableThreadFactory(name + "-");
        threads.setDaemon(true);
        // One thread claims and one works. A single one would do both by recursion, deeper with each claim it loses.
        return TrackingEventProcessorConfiguration.forParallelProcessing(2)
                .andInitialSegmentsCount(1)
                .andInitialTrackingToken(source -> source.createTailToken())
                .andBatchSize(LogStream.LONGEST_PAGE + 1)
                .andTokenClaimInterval(CLAIM_EVERY_MILLIS, TimeUnit.MILLISECONDS)
                .andWorkerTerminationTimeout(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .andThreadFactory(unused -> threads);
    }

    /**
     * Handles an event outside its batch's unit of work. Inside it, Axon would hold a command's events and its
     * aggregate's lock until the batch's end, and one refused command would undo all the others.
     */
    private @Nullable Object handle(UnitOfWork<? extends EventMessage<?>> batch, InterceptorChain chain)
            throws Exception {
        CurrentUnitOfWork.clear(batch);
        try {
            Object result = chain.proceed();
            if (((BatchingUnitOfWork<?>) batch).isLastMessage()) {
                subscriber.afterBatch();
                fault.clear();
            }
            return result;
        } catch (Exception | Error e) {
            // Axon would stop for good after an error.
            Exception failure = e instanceof Exception plain ? plain : new EventProcessingException(e.toString(), e);
            if (isRunning()) {
                fault.report(failure);
            }
            throw failure;
        } finally {
            CurrentUnitOfWork.set(batch);
        }
    }

    /** Axon's pause after a failure doubles up to a minute, for which a contest would wait after a short outage. */
    private static final class SteadilyRetrying extends TrackingEventProcessor {
        SteadilyRetrying(TrackingEventProcessor.Builder builder) {
            super(builder);
        }

        @Override
        protected void doSleepFor(long millis, AtomicBoolean interrupted) {
            super.doSleepFor(Math.min(millis, RETRY_MILLIS), interrupted);
        }
    }
}
