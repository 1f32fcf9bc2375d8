package dev.typeathon.events.contests;

import java.time.Instant;

/** The time in which attempts may begin. */
public record Window(Instant opens, Instant closes) {}
