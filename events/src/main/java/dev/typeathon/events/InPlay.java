package dev.typeathon.events;

/** A key, tick or move between a game's start and its end. Readers of outcomes leave these out of their scan. */
public interface InPlay extends DomainEvent {}
