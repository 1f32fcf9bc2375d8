package dev.typeathon.infra.launcher;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * Runs a server in a second Java, which has the flags that suit it. A jar cannot name flags, and most people start this
 * one with a plain {@code java -jar}. The first Java only waits, and passes on a stop and the exit status.
 */
final class Relaunch {

    /** Any other flag, such as a collector or a debugger, means that someone has chosen for themselves. */
    private static final Pattern PASSED_ON =
            Pattern.compile("-X(mx|ms|ss).*|-D(?!com\\.sun\\.management).*", Pattern.DOTALL);

    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private final Path jar;
    private final List<String> given;
    private final List<String> arguments;

    private Relaunch(Path jar, List<String> given, List<String> arguments) {
        this.jar = jar;
        this.given = given;
        this.arguments = arguments;
    }

    /** Nothing for a command that serves nobody, or where Java has flags of its own, as the second one has. */
    static Optional<Relaunch> of(List<String> arguments) {
        String classPath = System.getProperty("java.class.path");
        if (!arguments.get(0).matches("serve|bench")
                || classPath.contains(File.pathSeparator)
                || !classPath.endsWith(".jar")) {
            return Optional.empty();
        }
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        return given.stream().allMatch(PASSED_ON.asMatchPredicate())
                ? Optional.of(new Relaunch(Path.of(classPath).toAbsolutePath(), given, arguments))
                : Optional.empty();
    }

    /** Returns the second Java's exit status. */
    int run() throws IOException {
        var ended = new CompletableFuture<Integer>();
        ClassArchive archive = ClassArchive.of(jar, arguments);
        Process server = new ProcessBuilder(command(archive))
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Lifeline.askToStop(server);
            Runtime.getRuntime().halt(ended.join());
        }));
        try {
            archive.makeIfMissing(server);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            ended.complete(server.onExit().join().exitValue());
        }
        return ended.join();
    }

    private List<String> command(ClassArchive archive) {
        List<String> command = JavaFlags.command(Runtime.getRuntime().availableProcessors());
        command.addAll(archive.flags());
        command.add(Lifeline.FLAG);
        command.addAll(notInherited(given, System.getenv()));
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(arguments);
        return command;
    }

    /** What came from a variable is inherited, and may be a password that no command line should show. */
    static List<String> notInherited(List<String> flags, Map<String, String> environment) {
        List<String> inherited = OPTION_VARIABLES.stream()
                .map(name -> words(environment.getOrDefault(name, "")))
                .toList();
        return flags.stream()
                .filter(flag -> inherited.stream().noneMatch(options -> options.contains(words(flag))))
                .toList();
    }

    /** Without quotes, and with one space around each word. */
    private static String words(String options) {
        return (" " + options + " ").replaceAll("['\"]", "").replaceAll("\\s+", " ");
    }
}
