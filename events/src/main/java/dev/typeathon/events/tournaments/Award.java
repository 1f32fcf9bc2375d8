package dev.typeathon.events.tournaments;

/** What a place in one stage earned. */
public record Award(String player, int place, int points) {}
