package dev.typeathon.infra.launcher;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The environment's say on options that the command line leaves out. */
record Variables(Map<String, String> environment) {
    /** A flag has no default from here: picocli would make {@code --private} mean the opposite of its variable. */
    @Nullable
    String defaultOf(ArgSpec argument) {
        return argument instanceof OptionSpec option && !isFlag(option) ? valueOf(option) : null;
    }

    void setFlags(ParseResult parsed) {
        for (OptionSpec option : parsed.commandSpec().options()) {
            String value = valueOf(option);
            if (value == null || !isFlag(option) || parsed.hasMatchedOption(option)) {
                continue;
            }
            if (value.matches("(?i)true|yes|on|1")) {
                option.setValue(true);
            } else if (!value.matches("(?i)false|no|off|0")) {
                throw new ParameterException(
                        parsed.commandSpec().commandLine(), nameOf(option) + " should be true or false.");
            }
        }
        parsed.subcommands().forEach(this::setFlags);
    }

    private @Nullable String valueOf(OptionSpec option) {
        String value = environment.get(nameOf(option));
        return value == null || value.isEmpty() ? null : value;
    }

    private static String nameOf(OptionSpec option) {
        return "TYPEATHON_"
                + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
    }

    private static boolean isFlag(OptionSpec option) {
        return option.typeInfo().isBoolean();
    }
}
