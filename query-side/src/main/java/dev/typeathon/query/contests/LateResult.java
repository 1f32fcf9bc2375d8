package dev.typeathon.query.contests;

/** A game whose last keys arrived after the end of its round. */
public record LateResult(String name, int attempt, String game, double wpm) {}
