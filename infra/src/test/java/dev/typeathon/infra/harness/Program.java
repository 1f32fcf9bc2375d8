package dev.typeathon.infra.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.launcher.Main;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the built jar as a user would. */
public final class Program {
    private static final Set<Process> STARTED = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> STARTED.forEach(Process::destroyForcibly)));
    }

    public record Outcome(int status, String out, String err) {
        /** What it printed, once it is known to have exited with 0. */
        public String succeeded() {
            assertThat(status).as(err).isZero();
            return out;
        }
    }

    private Program() {}

    public static List<String> command(String... arguments) {
        var command = new ArrayList<String>();
        command.add(Jar.JAVA);
        command.add("-Xmx1g");
        command.addAll(Jar.launch());
        command.addAll(List.of(arguments));
        return command;
    }

    public static Outcome run(String... arguments) {
        return runWithInput("", command(arguments));
    }

    /** Runs a command that needs no server in the tests' own process, which spares starting one. */
    public static Outcome runHere(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Runs any command to its end. */
    public static Outcome runWithInput(String input, List<String> command) {
        Path folder = Scratch.folder("run");
        Process process = start(new ProcessBuilder(command)
                .redirectInput(Scratch.write(folder.resolve("in"), input).toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile()));
        int status = process.onExit().orTimeout(5, TimeUnit.MINUTES).join().exitValue();
        return new Outcome(status, Scratch.read(folder.resolve("out")), Scratch.read(folder.resolve("err")));
    }

    /** Starts a process that ends with the tests at the latest. */
    public static Process start(ProcessBuilder builder) {
        builder.environment().keySet().removeIf(name -> name.startsWith("TYPEATHON_"));
        try {
            Process process = builder.start();
            STARTED.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Optional<Path> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
