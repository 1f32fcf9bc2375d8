package dev.typeathon.infra.cli;

import dev.typeathon.infra.launcher.Main;
import picocli.CommandLine;

/**
 * The program's entry point under its released name.
 *
 * @deprecated Use {@link Main}.
 */
@Deprecated
public final class Typeathon {
    private Typeathon() {}

    public static void main(String[] args) {
        Main.main(args);
    }

    public static CommandLine commandLine() {
        return Main.commandLine();
    }
}
