/** Publishes the log to Kafka: to a broker inside the server, or to a cluster outside it. */
@NullMarked
package dev.typeathon.infra.stream;

import org.jspecify.annotations.NullMarked;
