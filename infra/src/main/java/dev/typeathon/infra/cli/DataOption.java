package dev.typeathon.infra.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The server's folder. */
public final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The server's folder (./typeathon-data): on a local disk, not a network or synced one.")
    Path folder = Path.of("typeathon-data");

    public Path folder() {
        return folder;
    }
}
