package dev.typeathon.infra.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.EventJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.awaitility.core.ConditionFactory;

/** The JSON API, as one caller. */
public final class Api {
    public static final String PASSWORD = "correct horse";
    public static final ObjectMapper JSON = EventJson.newMapper();
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, String text, HttpResponse<String> response) {
        public JsonNode json() {
            try {
                return JSON.readTree(text);
            } catch (JsonProcessingException e) {
                throw new AssertionError("Not JSON: " + text, e);
            }
        }

        /** The body, once the status is known to be this one. */
        public JsonNode expect(int expected) {
            assertThat(status).as(text).isEqualTo(expected);
            return json();
        }

        /** A problem's detail, once the status is known to be this one. */
        public String problem(int expected) {
            return expect(expected).path("detail").asText();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }
    }

    private final String url;
    private final String name;
    private final String token;

    public Api(String url, String name, String token) {
        this.url = url;
        this.name = name;
        this.token = token;
    }

    public static String unique(String name) {
        return name + "-" + UUID.randomUUID().toString().substring(0, 6);
    }

    /** Waits generously, since the machine may be busy. */
    public static ConditionFactory eventually() {
        return await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .pollInSameThread();
    }

    public Api register(String player) {
        post("/api/players", Map.of("name", player, "password", PASSWORD)).expect(201);
        return logIn(player, PASSWORD);
    }

    public Api logIn(String player, String password) {
        JsonNode reply = post("/api/tokens", Map.of("name", player, "password", password))
                .expect(201);
        return new Api(url, player, reply.get("token").asText());
    }

    /** The same caller, at another node. */
    public Api at(String otherUrl) {
        return new Api(otherUrl, name, token);
    }

    public String name() {
        return name;
    }

    public String token() {
        return token;
    }

    public Reply get(String path) {
        return send("GET", path, "application/json", new byte[0]);
    }

    /** A string is sent as it is, and anything else as JSON. */
    public Reply post(String path, Object body) {
        String text = body instanceof String raw ? raw : JSON.valueToTree(body).toString();
        return send("POST", path, "application/json", text.getBytes(StandardCharsets.UTF_8));
    }

    /** @throws UncheckedIOException if the server cannot be reached */
    public Reply send(String method, String path, String contentType, byte[] body) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .timeout(PATIENCE)
                .header("Content-Type", contentType)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.body(), response);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
