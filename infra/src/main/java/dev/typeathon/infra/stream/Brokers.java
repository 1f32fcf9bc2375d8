package dev.typeathon.infra.stream;

import java.util.Optional;

/** Where the topic lives. */
interface Brokers extends AutoCloseable {
    /**
     * The bootstrap servers for the publisher; nothing while they start.
     *
     * @throws StreamUnavailable while something keeps them from starting
     */
    Optional<String> bootstrap();

    /** What consumers connect to. */
    String address();

    @Override
    default void close() {}

    /** A cluster that somebody else runs. */
    record Cluster(String address) implements Brokers {
        @Override
        public Optional<String> bootstrap() {
            return Optional.of(address);
        }
    }
}
