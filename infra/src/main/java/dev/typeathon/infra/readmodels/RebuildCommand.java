package dev.typeathon.infra.readmodels;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.ServerClient;
import dev.typeathon.infra.cli.ServerOptions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Asks a running server for a rebuild, and follows it to its end. */
@Command(name = "rebuild", description = "Build all read models again from the log, while people go on playing.")
public final class RebuildCommand implements Callable<Integer> {
    private static final String ROUTE = "/api/rebuild";
    private static final long POLL_MILLIS = 250;

    @Mixin
    ServerOptions server = new ServerOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        ServerClient client = server.client();
        JsonNode progress = client.post(ROUTE, Map.of());
        String shown = "";
        while (List.of("waiting", "running").contains(progress.path("state").asText())) {
            String summary = progress.path("summary").asText();
            if (!summary.equals(shown)) {
                spec.commandLine().getErr().println(summary);
                shown = summary;
            }
            Thread.sleep(POLL_MILLIS);
            progress = client.get(ROUTE);
        }
        if (!progress.path("state").asText().equals("done")) {
            throw new Failure(progress.path("summary").asText());
        }
        spec.commandLine().getOut().println(progress.path("summary").asText());
        return 0;
    }
}
