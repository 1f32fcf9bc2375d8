package dev.typeathon.infra.launcher;

import dev.typeathon.infra.cli.DataOption;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * Java's class data sharing: the classes that a start loads, kept ready in the data folder. The first start of a jar lists
 * them, and every later one is quicker. A server that has no archive, or a spoiled one, loads them from the jar.
 */
final class ClassArchive {

    private static final String FOLDER = "cache";
    private static final int QUIET_SECONDS = 3;

    /** Loaded only once the node has started. A list without it, as that of {@code --help}, would make a useless archive. */
    private static final String STARTED = StopSignals.class.getName().replace('.', '/');

    private final Path jar;

    /** None where the folder will not be used again. */
    private final @Nullable Path file;

    /** Where Java lists what it loads, while there is no archive. */
    private final @Nullable Path list;

    private ClassArchive(Path jar, @Nullable Path file) throws IOException {
        this.jar = jar;
        this.file = file;
        list = file == null || Files.exists(file) ? null : Files.createTempFile("classes", ".list");
    }

    static ClassArchive of(Path jar, List<String> arguments) throws IOException {
        String build = String.join(
                " ",
                jar.toString(),
                Files.getLastModifiedTime(jar).toString(),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"));
        String name = "classes-%08x.jsa".formatted(build.hashCode());
        return new ClassArchive(
                jar,
                dataFolderIn(arguments)
                        .map(data -> data.resolve(FOLDER).resolve(name))
                        .orElse(null));
    }

    /** Wrong usage is the second Java's to report. */
    private static Optional<Path> dataFolderIn(List<String> arguments) {
        if (!arguments.get(0).equals("serve") || arguments.contains("--demo")) {
            return Optional.empty();
        }
        var option = new DataOption();
        try {
            new CommandLine(option)
                    .setUnmatchedArgumentsAllowed(true)
                    .setExpandAtFiles(false)
                    .setDefaultValueProvider(new Variables(System.getenv())::defaultOf)
                    .parseArgs(arguments.toArray(String[]::new));
            return Optional.of(option.folder().toAbsolutePath());
        } catch (CommandLine.ParameterException wrong) {
            return Optional.empty();
        }
    }

    List<String> flags() {
        if (list != null) {
            return List.of("-XX:DumpLoadedClassList=" + list);
        }
        // Unless it checks the archive's sums, Java crashes on a spoiled one.
        return file == null ? List.of() : List.of("-XX:SharedArchiveFile=" + file, "-XX:+VerifySharedSpaces");
    }

    /** Waits until the server has started and has stopped loading classes, and makes the archive beside it in a few seconds. */
    void makeIfMissing(Process server) throws InterruptedException {
        if (file == null || list == null) {
            return;
        }
        try {
            long listed;
            do {
                listed = Files.size(list);
            } while (!server.waitFor(QUIET_SECONDS, TimeUnit.SECONDS)
                    && (Files.size(list) > listed || !hasStarted(list)));
            Path data = Objects.requireNonNull(file.getParent()).getParent();
            if (hasStarted(list) && data != null && Files.isDirectory(data)) {
                dump(list, file);
            }
        } catch (IOException e) {
            System.err.println("The next start will not be quicker, since %s cannot be written.".formatted(file));
        } finally {
            list.toFile().delete();
        }
    }

    private static boolean hasStarted(Path classes) throws IOException {
        return Files.readString(classes, StandardCharsets.ISO_8859_1).contains(STARTED);
    }

    private void dump(Path classes, Path archive) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(archive.getParent());
        // The data folder may be anyone's, with a cache of its own.
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, "classes-????????.jsa")) {
            for (Path stale : earlier) {
                Files.delete(stale);
            }
        }
        Path draft = folder.resolve("classes.draft");
        // Java is still writing the list, and refuses one that ends in half a line.
        String text = Files.readString(classes, StandardCharsets.ISO_8859_1);
        Path whole = Files.writeString(
                archive.resolveSibling("classes.list"),
                text.substring(0, text.lastIndexOf('\n') + 1),
                StandardCharsets.ISO_8859_1);
        List<String> command = JavaFlags.command(Runtime.getRuntime().availableProcessors());
        command.addAll(List.of(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + whole,
                "-XX:SharedArchiveFile=" + draft,
                "-cp",
                jar.toString()));
        int status = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        Files.delete(whole);
        // Java makes it read-only, and Windows deletes no such file.
        draft.toFile().setWritable(true);
        if (status == 0 && Files.exists(draft)) {
            Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.deleteIfExists(draft);
        }
    }
}
