package dev.typeathon.events;

/** Says more about a game's start, which it follows. It is given to the game, and does not follow from the rules. */
public interface GameVariant extends DomainEvent {}
