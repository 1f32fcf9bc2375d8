package dev.typeathon.infra.stream;

/**
 * How far the log has been published, and to where. The position means nothing in any other topic, so the two are
 * stored as one value.
 *
 * @param edition which request to publish everything again this answers
 * @param position the last event that the broker has acknowledged
 * @param extent the topic as it was then
 */
record Bookmark(String edition, long position, Extent extent) {}
