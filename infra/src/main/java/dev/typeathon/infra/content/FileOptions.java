package dev.typeathon.infra.content;

import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.Limits;
import dev.typeathon.infra.Failure;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file that a content command reads, and how to understand its columns. */
final class FileOptions {
    @Parameters(paramLabel = "FILE", description = "The file, or - for standard input.")
    String file = "";

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "KIND",
            description = "What each column holds, from the left, such as ignore,question,answer,wrong,wrong.")
    @Nullable
    List<String> columns;

    @Option(
            names = "--header-line",
            paramLabel = "N",
            description = "The line of the headings, or 0 if there are none.")
    @Nullable
    Integer headerLine;

    @Option(
            names = "--separator",
            paramLabel = "TEXT",
            description = "What stands between the cells of a text, such as \" - \" or tab.")
    @Nullable
    String separator;

    Layout layout() {
        return Layout.of(columns, headerLine).separatedBy(separator);
    }

    byte[] bytes() {
        try (InputStream in = file.equals("-") ? System.in : new FileInputStream(file)) {
            return Limits.readAll(in);
        } catch (IOException e) {
            throw new Failure("Cannot read %s.".formatted(e.getMessage()), e);
        }
    }
}
