package dev.typeathon.events;

/** A key or a move. A game without one has only been shown, and not played. */
public interface PlayerInput extends InPlay {}
