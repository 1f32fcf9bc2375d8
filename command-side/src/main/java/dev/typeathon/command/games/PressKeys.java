package dev.typeathon.command.games;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;

/** Hands a batch of keys to a typing or bomb game. */
public record PressKeys(@Override String stream, Actor actor, KeyBatch batch) implements Command<Receipt> {}
