package dev.typeathon.infra.stream;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of {@code serve} that concern Kafka. */
public final class KafkaOptions {
    private static final int LEAST_DISK_MEGABYTES = 64;
    private static final int LAST_PORT = 65_535;
    private static final Pattern SERVER = Pattern.compile("\\s*[^\\s@]+:\\d{1,5}\\s*");

    @Option(
            names = "--kafka-servers",
            paramLabel = "HOST:PORT",
            description = "Kafka, in place of the embedded broker.")
    @Nullable
    String servers;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description = "Client settings for those servers, such as SASL and TLS, as a properties file.")
    @Nullable
    Path config;

    @Option(
            names = "--kafka-port",
            paramLabel = "PORT",
            description = "The embedded broker's port (9092); 0 for no broker.")
    int port = 9092;

    @Option(
            names = "--kafka-host",
            paramLabel = "HOST",
            description = "Open the embedded broker, which has no login, to other machines at this address.")
    String host = KafkaSettings.LOOPBACK;

    @Option(names = "--kafka-disk", paramLabel = "MB", description = "How much the embedded broker keeps (1024).")
    int diskMegabytes = KafkaSettings.DISK_MEGABYTES;

    public KafkaSettings settings(CommandSpec command) {
        misuse().ifPresent(sentence -> {
            throw new ParameterException(command.commandLine(), sentence);
        });
        Map<String, String> client =
                config == null ? Map.of() : ClientSettings.read(config).operators();
        return new KafkaSettings(servers, client, host, port, (long) diskMegabytes << 20);
    }

    private Optional<String> misuse() {
        if (port < 0 || port > LAST_PORT) {
            return Optional.of("--kafka-port is a number from 0 to 65535.");
        }
        if (diskMegabytes < LEAST_DISK_MEGABYTES) {
            return Optional.of("--kafka-disk is at least %d megabytes.".formatted(LEAST_DISK_MEGABYTES));
        }
        if (servers == null) {
            return config == null ? Optional.empty() : Optional.of("--kafka-config needs --kafka-servers as well.");
        }
        return Arrays.stream(servers.split(",", -1)).allMatch(SERVER.asMatchPredicate())
                ? Optional.empty()
                : Optional.of("--kafka-servers should look like kafka1:9092,kafka2:9092.");
    }
}
