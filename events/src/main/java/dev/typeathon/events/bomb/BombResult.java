package dev.typeathon.events.bomb;

/** @param millis the time played, without pauses, and with the time before the save if the game was loaded */
public record BombResult(int score, int defused, long millis) {}
