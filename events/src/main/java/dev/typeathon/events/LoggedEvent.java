package dev.typeathon.events;

import java.time.Instant;

/**
 * An event and its place in the log.
 *
 * @param position its place among all events, from 1; erasure and failed commits leave gaps
 * @param sequence its place in its stream, from 0, without gaps
 * @param time when the server took it
 */
public record LoggedEvent(long position, String stream, long sequence, Instant time, DomainEvent event) {
    /** Unique within an installation. */
    public String id() {
        return stream + "." + sequence;
    }
}
