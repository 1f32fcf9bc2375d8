package dev.typeathon.infra.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.typeathon.infra.pages.RecordingProxy.Request;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes a browser's recorded requests again as a new person, with cookies and a Vaadin session of their own. Files share a
 * browser's six connections. Any other request waits for all before it, and holds up those after it.
 */
final class Visitor implements AutoCloseable {
    private static final int CONNECTIONS = 6;
    private static final Pattern FILE = Pattern.compile("\\.(js|css|woff2|svg|txt)$");
    private static final Pattern VAADIN_KEY = Pattern.compile("\"Vaadin-Security-Key\":\"([^\"]+)\"");
    private static final Pattern VAADIN_FAULT = Pattern.compile("\"(sessionExpired|appError|resynchronize)\"");

    private final List<BrowserConnection> connections;
    private final Executor threads;
    private final Map<String, String> cookies = new ConcurrentHashMap<>();
    private final StringBuilder told = new StringBuilder();

    Visitor(int port, Executor threads) {
        this.connections = Stream.generate(() -> new BrowserConnection(port))
                .limit(CONNECTIONS)
                .toList();
        this.threads = threads;
    }

    /** From the first request to the last reply. Fails unless Vaadin has sent a view with this tag. */
    Duration visit(List<Request> requests, String tag) {
        long start = System.nanoTime();
        var files = new ConcurrentLinkedQueue<Request>();
        for (Request request : requests) {
            if (FILE.matcher(request.target()).find()) {
                files.add(request);
            } else {
                fetch(files);
                String text = send(request, connections.get(0)).text();
                told.append(request.target().contains("v-r=") ? text : "");
            }
        }
        fetch(files);
        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        if (VAADIN_FAULT.matcher(told).find() || told.indexOf('"' + tag + '"') < 0) {
            throw new AssertionError("Vaadin did not send the page: " + told);
        }
        return taken;
    }

    private void fetch(Queue<Request> files) {
        connections.stream()
                .limit(files.size())
                .map(connection -> CompletableFuture.runAsync(
                        () -> {
                            for (Request file = files.poll(); file != null; file = files.poll()) {
                                send(file, connection);
                            }
                        },
                        threads))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private BrowserConnection.Reply send(Request request, BrowserConnection connection) {
        try {
            BrowserConnection.Reply reply =
                    connection.send(request.method(), request.target(), headersOf(request), bodyOf(request));
            if (reply.status() != 200) {
                throw new AssertionError("%s got %d: %s".formatted(request, reply.status(), reply.text()));
            }
            for (String cookie : reply.header("set-cookie")) {
                cookies.put(cookie.split("=")[0], cookie.split(";")[0]);
            }
            return reply;
        } catch (IOException e) {
            throw new UncheckedIOException(request.toString(), e);
        }
    }

    private String headersOf(Request request) {
        var lines = new StringBuilder();
        request.headers().forEach((name, value) -> {
            if (!name.equals("cookie") && !name.equals("typeathon-page")) {
                lines.append(name).append(": ").append(value).append("\r\n");
            }
        });
        return cookies.isEmpty()
                ? lines.toString()
                : lines + cookies.values().stream().collect(joining("; ", "cookie: ", "\r\n"));
    }

    private byte[] bodyOf(Request request) {
        Matcher key = VAADIN_KEY.matcher(told);
        String body = !request.body().isEmpty() && key.find()
                ? request.body().replaceFirst("(?<=\"csrfToken\":\")[^\"]+", key.group(1))
                : request.body();
        return body.getBytes(UTF_8);
    }

    @Override
    public void close() throws IOException {
        for (BrowserConnection connection : connections) {
            connection.close();
        }
    }
}
