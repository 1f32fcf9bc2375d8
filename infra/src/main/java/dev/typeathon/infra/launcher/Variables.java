package dev.typeathon.infra.launcher;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The environment's say on options that the command line leaves out. */
record Variables(Map<String, String> environment) {
    static final String PREFIX = "TYPEATHON_";

    /** Kubernetes gives a pod {@code NAME_PORT=tcp://…} for each service, such as typeathon or typeathon-kafka. */
    private static final Pattern SERVICE_LINK = Pattern.compile("(tcp|udp|sctp)://.*");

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
        String name = nameOf(option);
        String value = environment.getOrDefault(name, "");
        boolean link = name.endsWith("_PORT") && SERVICE_LINK.matcher(value).matches();
        // Deployments often keep their image's tag in TYPEATHON_VERSION.
        return value.isEmpty() || link || option.versionHelp() ? null : value;
    }

    private static String nameOf(OptionSpec option) {
        return PREFIX + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
    }

    private static boolean isFlag(OptionSpec option) {
        return option.typeInfo().isBoolean();
    }
}
