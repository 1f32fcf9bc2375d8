package dev.typeathon.infra.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.EventJson;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.node.Contact;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Calls a running server as its operator. A refusal becomes a {@link Failure} in the server's own words. */
public final class ServerClient {
    private static final ObjectMapper JSON = EventJson.newMapper();
    private static final Duration CONNECT = Duration.ofSeconds(10);

    private final Contact server;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT)
            .build();

    public ServerClient(Contact server) {
        this.server = server;
    }

    /** Text as one segment of a path, or one value of a query. */
    public static String escape(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public JsonNode get(String path) {
        return send("GET", path, "application/json", BodyPublishers.noBody());
    }

    public JsonNode post(String path, Object body) {
        return send(
                "POST",
                path,
                "application/json",
                BodyPublishers.ofString(JSON.valueToTree(body).toString()));
    }

    public JsonNode send(String method, String path, String contentType, HttpRequest.BodyPublisher body) {
        try {
            HttpResponse<String> reply = http.send(
                    HttpRequest.newBuilder(URI.create(server.url().replaceFirst("/$", "") + path))
                            .header("Authorization", "Bearer " + server.token())
                            .header("Content-Type", contentType)
                            .method(method, body)
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
            JsonNode json = JSON.readTree(reply.body());
            if (reply.statusCode() >= 300) {
                throw new Failure(json.path("detail").asText("The server answered " + reply.statusCode() + "."));
            }
            return json;
        } catch (IOException | IllegalArgumentException e) {
            throw new Failure("No Type-A-Thon server answers at %s. Is it running?".formatted(server.url()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("Interrupted while waiting for the server.", e);
        }
    }
}
