package dev.typeathon.infra.launcher;

import dev.typeathon.infra.bots.Demo;
import dev.typeathon.infra.bots.DemoTournament;
import dev.typeathon.infra.cli.MongoUri;
import dev.typeathon.infra.cli.StoreOptions;
import dev.typeathon.infra.node.Node;
import dev.typeathon.infra.node.ScratchFolder;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.infra.stream.KafkaOptions;
import dev.typeathon.infra.stream.KafkaSettings;
import dev.typeathon.ui.players.FirstOrganiser;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code typeathon serve}. */
@Command(name = "serve", description = "Run the server.", sortOptions = false)
final class Serve implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;
    private static final int MOST_GUEST_DAYS = 3_650;

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Option(names = "--port", description = "The port of the pages and the API (8080).")
    int port = 8080;

    @Option(names = "--host", description = "The address to listen on (127.0.0.1); 0.0.0.0 lets other machines in.")
    String host = "127.0.0.1";

    @Option(names = "--public-url", paramLabel = "URL", description = "The address in links and QR codes.")
    @Nullable
    String publicUrl;

    @Option(names = "--private", description = "Close registration, and put everything behind the login.")
    boolean membersOnly;

    @Option(
            names = "--guest-days",
            paramLabel = "DAYS",
            description = "Erase a guest's unclaimed games this long after their last one (never).")
    @Nullable
    String guestDays;

    @Mixin
    StoreOptions store = new StoreOptions();

    @Option(
            names = "--mongo-uri",
            paramLabel = "URI",
            converter = MongoUri.class,
            description = "MongoDB, in place of the embedded read models.")
    @Nullable
    String mongoUri;

    @Mixin
    KafkaOptions kafka = new KafkaOptions();

    @Option(
            names = "--demo",
            description = "Use a scratch store, in which bots play, and hold a tournament that you can join.")
    boolean demo;

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = settings();
        Node node = Node.start(settings);
        StopSignals.exitWithZero();
        PrintWriter out = spec.commandLine().getOut();
        node.urls().forEach(url -> out.println("Type-A-Thon is ready at " + url));
        node.part(FirstOrganiser.class)
                .link()
                .ifPresent(link -> out.println("There is no organiser yet. This link makes one, once: " + link));
        if (demo) {
            out.println("This is a demo. Bots are playing, and nothing is kept when it stops.");
            out.println("Its data folder, for commands that take --data: " + settings.data());
            DemoTournament.start(node, out::println);
            Demo.start(node);
        }
        Thread.currentThread().join();
        return 0;
    }

    private Settings settings() {
        if (port < 0 || port > LAST_PORT) {
            throw new ParameterException(spec.commandLine(), "A port is a number from 0 to 65535.");
        }
        if (publicUrl != null && !publicUrl.matches("https?://[^/\\s?#@]+/?")) {
            throw new ParameterException(
                    spec.commandLine(), "--public-url should look like https://typing.example.org.");
        }
        KafkaSettings stream = kafka.settings(spec);
        if (demo && (store.location().databaseUrl() != null || mongoUri != null || stream.servers() != null)) {
            throw new ParameterException(
                    spec.commandLine(), "--demo uses only embedded parts, so that its bots reach nothing of yours.");
        }
        StoreLocation location = demo ? new StoreLocation(ScratchFolder.create(), null) : store.location();
        String site = publicUrl == null ? null : publicUrl.replaceFirst("/$", "");
        return new Settings(host, port, location, mongoUri, stream, site, membersOnly, guestsKeptFor());
    }

    private @Nullable Duration guestsKeptFor() {
        if (guestDays == null) {
            return null;
        }
        if (!guestDays.matches("[1-9][0-9]{0,3}") || Integer.parseInt(guestDays) > MOST_GUEST_DAYS) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--guest-days is a whole number from 1 to %d. Leave it out to keep guests' games."
                            .formatted(MOST_GUEST_DAYS));
        }
        return Duration.ofDays(Integer.parseInt(guestDays));
    }
}
