package dev.typeathon.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An event and its place in the log.
 *
 * @param position its place among all events, from 1; erasure and failed commits leave gaps
 * @param sequence its place in its stream, from 0, without gaps
 * @param time when the server took it
 * @param original how it is stored, if that is in an older revision than {@code event} has
 */
public record LoggedEvent(
        long position,
        String stream,
        long sequence,
        Instant time,
        DomainEvent event,
        @Nullable Original original) {

    /** An event as an earlier release wrote it. It is published and exported so, for readers that know that shape. */
    public record Original(int revision, String json) {}

    /** An event that is stored in its current revision. */
    public LoggedEvent(long position, String stream, long sequence, Instant time, DomainEvent event) {
        this(position, stream, sequence, time, event, null);
    }

    /** This event, read from JSON that is stored in this revision. */
    public LoggedEvent storedAs(int revision, String json) {
        return revision == EventType.of(event).revision()
                ? this
                : new LoggedEvent(position, stream, sequence, time, event, new Original(revision, json));
    }
    /** Unique within an installation. */
    public String id() {
        return stream + "." + sequence;
    }
}
