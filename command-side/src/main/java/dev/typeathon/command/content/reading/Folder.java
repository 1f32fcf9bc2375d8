package dev.typeathon.command.content.reading;

import java.util.Optional;

/** The files that came with a pack. */
@FunctionalInterface
public interface Folder {
    Optional<byte[]> file(String name);
}
