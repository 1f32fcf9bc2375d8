package dev.typeathon.command.content;

import java.util.List;

/**
 * What became of an edit.
 *
 * @param edition the pack's latest, which is a new one if anything changed
 * @param added the ids of the new items
 * @param merged whether others had saved changes to other items meanwhile; those are kept
 */
public record Saved(int edition, int size, boolean changed, List<Integer> added, boolean merged) {}
