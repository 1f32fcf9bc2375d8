package dev.typeathon.events;

/** A stored name, and the record that it stands for. */
public record EventType(String name, int revision, String about, Class<? extends DomainEvent> shape) {}
