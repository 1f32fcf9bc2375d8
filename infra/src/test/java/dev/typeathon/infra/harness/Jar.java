package dev.typeathon.infra.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** The built jar. Tests start it dozens of times, so they run it in one light Java, with its classes archived. */
public final class Jar {
    /** {@code -Djar} names another build, for a benchmark to compare with. */
    public static final Path BUILT =
            Path.of(System.getProperty("jar", "target/typeathon.jar")).toAbsolutePath();

    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final List<String> LIGHT = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xlog:disable");

    private Jar() {}

    /** Java's arguments, up to the program's own. */
    static synchronized List<String> launch() {
        try {
            Path folder = Files.createDirectories(BUILT.resolveSibling(
                    "archived-" + Files.getLastModifiedTime(BUILT).toMillis()));
            try (var channel = FileChannel.open(
                            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    FileLock unused = channel.lock()) {
                if (!Files.exists(folder.resolve("classes.jsa"))) {
                    archive(folder);
                }
            }
            return withArchive("-XX:SharedArchiveFile=", folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void archive(Path folder) {
        var training = new ArrayList<>(List.of(JAVA, "-Dspring.context.exit=onRefresh"));
        training.addAll(withArchive("-XX:ArchiveClassesAtExit=", folder));
        training.addAll(List.of(
                "--port",
                "0",
                "--kafka-port",
                "0",
                "--data",
                folder.resolve("data").toString()));
        Program.runWithInput("", training).succeeded();
    }

    private static List<String> withArchive(String flag, Path folder) {
        var arguments = new ArrayList<>(LIGHT);
        arguments.addAll(List.of(flag + folder.resolve("classes.jsa"), "-jar", BUILT.toString()));
        return arguments;
    }
}
