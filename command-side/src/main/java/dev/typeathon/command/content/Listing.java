package dev.typeathon.command.content;

import dev.typeathon.events.content.PackKind;

/**
 * A pack that players can choose.
 *
 * @param size how many items it holds
 * @param shipped whether it came with the program
 */
public record Listing(PackKind kind, String name, int size, boolean shipped) {}
