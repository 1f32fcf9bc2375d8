package dev.typeathon.events;

/** An event after which a game stands paused, until its player comes back. */
public interface GamePaused extends InPlay {}
