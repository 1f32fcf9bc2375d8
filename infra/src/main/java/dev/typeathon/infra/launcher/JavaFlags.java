package dev.typeathon.infra.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How Java is tuned for a server. {@code docs/operations.md} has the reasons. */
final class JavaFlags {

    private static final int FEW_CORES = 2;

    /** A heap that starts small is collected most often just while a room arrives. */
    private static final long FIRST_HEAP = 1L << 30;

    private static final List<String> ALWAYS = List.of(
            // Huge pages are Linux's alone, and another maker's Java knows few of these.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseTransparentHugePages",
            "-XX:MetaspaceSize=256m",
            // What outlives two collections is a game in play. Copying it again at each one doubles the pause.
            "-XX:MaxTenuringThreshold=1",
            // Java's own warnings would go to standard output, which is for results.
            "-Xlog:disable",
            "-Xlog:all=error:stderr");

    /** No core is free for the optimising compiler. With less inlining it is done sooner, and takes less from typists. */
    private static final List<String> ON_FEW_CORES =
            List.of("-XX:FreqInlineSize=60", "-XX:MaxInlineLevel=5", "-XX:InlineSmallCode=600");

    private JavaFlags() {}

    /** The Java that is running now, and its flags. The list can be added to. */
    static List<String> command(int cores) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ALWAYS);
        command.add("-Xms" + (Math.min(FIRST_HEAP, Runtime.getRuntime().maxMemory()) >> 20) + "m");
        if (cores <= FEW_CORES) {
            command.addAll(ON_FEW_CORES);
        }
        return command;
    }
}
