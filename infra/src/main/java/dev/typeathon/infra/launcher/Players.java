package dev.typeathon.infra.launcher;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.ServerClient;
import dev.typeathon.infra.cli.ServerOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code typeathon players}. */
@Command(name = "players", description = "Look after accounts on a running server.")
final class Players {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Command(description = "Make a player an organiser.")
    void promote(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        server.client().post(path(name) + "/promote", Map.of());
        say(name + " is an organiser.");
    }

    @Command(description = "Make an organiser an ordinary player.")
    void demote(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        server.client().post(path(name) + "/demote", Map.of());
        say(name + " is an ordinary player.");
    }

    @Command(name = "appoint-teacher", description = "Make a player a teacher.")
    void appointTeacher(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        server.client().post(path(name) + "/teacher", Map.of());
        say(name + " is a teacher.");
    }

    @Command(name = "dismiss-teacher", description = "Make a teacher an ordinary player. Their classes stay.")
    void dismissTeacher(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        server.client()
                .send("DELETE", path(name) + "/teacher", "application/json", HttpRequest.BodyPublishers.noBody());
        say(name + " is no longer a teacher.");
    }

    @Command(
            name = "reset-password",
            description = "Print a one-time password for a player, and log them out everywhere.")
    void resetPassword(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        say(server.client()
                .post(path(name) + "/reset-password", Map.of())
                .path("password")
                .asText());
    }

    @Command(description = "Delete a player's account and all their games.")
    void erase(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--yes", description = "Do not ask first.") boolean yes,
            @Mixin ServerOptions server)
            throws IOException {
        ServerClient client = server.client();
        if (!yes && !agreesTo("Erase %s and all their games, for good? [y/N] ".formatted(name))) {
            throw new Failure("Nobody was erased.");
        }
        client.send("DELETE", path(name), "application/json", HttpRequest.BodyPublishers.noBody());
        say(name + " is erased.");
    }

    private boolean agreesTo(String question) throws IOException {
        spec.commandLine().getErr().append(question).flush();
        String answer = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
        return answer != null && answer.strip().matches("(?i)y|yes");
    }

    private void say(String result) {
        spec.commandLine().getOut().println(result);
    }

    private static String path(String name) {
        return "/api/players/" + ServerClient.escape(name);
    }
}
