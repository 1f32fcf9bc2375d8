package dev.typeathon.events;

/** The end of a contest's round, as a game that was still running records it. */
public interface GameCutOff extends DomainEvent {}
