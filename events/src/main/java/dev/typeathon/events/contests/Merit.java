package dev.typeathon.events.contests;

/** What an attempt is ranked by. All the attempts of one contest have the same kind. */
public sealed interface Merit permits Score, BombScore {}
