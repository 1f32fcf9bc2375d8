package dev.typeathon.infra.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    private static final String HELP = "java/lang/Object\n";
    private static final String START = HELP + "dev/typeathon/infra/launcher/StopSignals\n";

    @TempDir
    Path data;

    private Path jar;
    private Path cache;

    @BeforeEach
    void makeAJar() throws IOException {
        jar = data.resolve("empty.jar");
        cache = data.resolve("cache");
        new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();
    }

    @Test
    void aRunThatNeverServedLeavesTheArchiveToOneThatDoes() throws Exception {
        runThatLoads(HELP);

        assertThat(cache).doesNotExist();
    }

    @Test
    void itReplacesAnEarlierArchiveAndNothingElse() throws Exception {
        Path earlier = Files.createFile(Files.createDirectory(cache).resolve("classes-0123abcd.jsa"));
        Path notes = Files.writeString(cache.resolve("notes.txt"), "mine");

        runThatLoads(START);

        assertThat(notes).hasContent("mine");
        assertThat(earlier).doesNotExist();
        assertThat(cache.toFile().list()).hasSize(2).anyMatch(name -> name.endsWith(".jsa"));
    }

    @Test
    void javaUsesASoundArchiveAndStartsWithoutASpoiledOne() throws Exception {
        runThatLoads(START);
        assertThat(java(archive(), "-Xshare:on").waitFor()).isZero();

        Path file = cache.toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length / 10, bytes.length, (byte) 0);
        Files.write(file, bytes);

        assertThat(java(archive(), "-XX:-CreateCoredumpOnCrash").waitFor()).isZero();
    }

    private void runThatLoads(String classes) throws Exception {
        ClassArchive archive = archive();
        Process server = java(archive);
        assertThat(server.waitFor()).isZero();
        Files.writeString(Path.of(archive.flags().get(0).split("=", 2)[1]), classes);
        archive.makeIfMissing(server);
    }

    private ClassArchive archive() throws IOException {
        return ClassArchive.of(jar, List.of("serve", "--data", data.toString()));
    }

    private Process java(ClassArchive archive, String... flags) throws IOException {
        List<String> command = JavaFlags.command(Runtime.getRuntime().availableProcessors());
        command.addAll(archive.flags());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", jar.toString(), "-version"));
        return new ProcessBuilder(command)
                .directory(data.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
