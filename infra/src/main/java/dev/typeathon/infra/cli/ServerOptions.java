package dev.typeathon.infra.cli;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.node.Contact;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a command finds a running server. */
public final class ServerOptions {
    @Mixin
    DataOption data = new DataOption();

    @Option(names = "--url", description = "The server's address, if it is not the one that uses --data.")
    @Nullable
    String url;

    @Option(names = "--token", description = "The operator's token, or an organiser's.")
    @Nullable
    String token;

    public ServerClient client() {
        if (url != null && url.contains("@")) {
            throw new Failure("--url takes no login. Give a token with --token.");
        }
        if (url != null && token != null) {
            return new ServerClient(new Contact(url, token));
        }
        if (url != null) {
            throw new Failure("--url needs --token as well.");
        }
        Contact local = Contact.in(data.folder())
                .orElseThrow(() -> new Failure(
                        "No server runs in %s. Start one, or name it with --data, or with --url and --token."
                                .formatted(data.folder())));
        return new ServerClient(token == null ? local : new Contact(local.url(), token));
    }
}
