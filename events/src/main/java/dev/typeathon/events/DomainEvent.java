package dev.typeathon.events;

/** A fact in the log. Each is a record, marked {@link Stored}, in a sealed family that {@code EventCatalogue} lists. */
public interface DomainEvent {}
