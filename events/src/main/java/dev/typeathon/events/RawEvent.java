package dev.typeathon.events;

import java.time.Instant;

/**
 * An event as it is stored, for a reader that only passes it on.
 *
 * @param type its stored name
 * @param json its data, in UTF-8
 */
@SuppressWarnings("ArrayRecordComponent") // Every key passes through here, and nothing compares two of these.
public record RawEvent(String stream, long sequence, Instant time, String type, int revision, byte[] json) {}
