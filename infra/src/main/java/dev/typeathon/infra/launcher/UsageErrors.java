package dev.typeathon.infra.launcher;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reports wrong usage. picocli would quote what it did not understand, which may be a password or a token. */
final class UsageErrors {
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z+:]+://.*", Pattern.DOTALL);
    private static final Pattern QUOTED_SECRET = Pattern.compile("('--[a-z-]+=|://).*'", Pattern.DOTALL);
    private static final Pattern OPTION = Pattern.compile("(--[a-z-]+|-[A-Za-z])(=.*)?", Pattern.DOTALL);

    private UsageErrors() {}

    static int report(ParameterException error) {
        CommandLine line = error.getCommandLine();
        PrintWriter err = line.getErr();
        err.println(
                error instanceof UnmatchedArgumentException stray
                        ? describe(stray.getUnmatched().get(0), line)
                        : QUOTED_SECRET
                                .matcher(String.valueOf(error.getMessage()))
                                .replaceAll("$1...'"));
        if (!UnmatchedArgumentException.printSuggestions(error, err)) {
            line.usage(err);
        }
        return line.getCommandSpec().exitCodeOnInvalidInput();
    }

    /** A URL that was taken for a path would be printed, and become a folder's name, with its password. */
    static Path path(String text) {
        if (URL.matcher(text).matches()) {
            throw new TypeConversionException("it takes a path, and not a URL");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new TypeConversionException("it is not a path: " + e.getReason());
        }
    }

    private static String describe(String argument, CommandLine line) {
        Matcher option = OPTION.matcher(argument);
        if (option.matches()) {
            return "Unknown option: '%s'".formatted(option.group(1));
        }
        return !line.getSubcommands().isEmpty() && argument.matches("[a-z]{1,12}")
                ? "Unknown command: '%s'".formatted(argument)
                : "An argument belongs to no option. Put quotes around a value that has a space.";
    }
}
