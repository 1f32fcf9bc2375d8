package dev.typeathon.infra.stream;

import dev.typeathon.infra.launcher.StreamCommands;

/**
 * {@code typeathon stream} under its released name.
 *
 * @deprecated Use {@link StreamCommands}.
 */
@Deprecated
public final class StreamCommand extends StreamCommands {}
