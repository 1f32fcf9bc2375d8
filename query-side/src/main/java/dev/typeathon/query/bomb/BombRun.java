package dev.typeathon.query.bomb;

import dev.typeathon.events.bomb.BombResult;

/**
 * What is worth knowing about one bomb game.
 *
 * @param loaded whether it went on from a save
 */
public record BombRun(BombResult result, String pack, boolean loaded, boolean ranked) {}
