package dev.typeathon.infra.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.typeathon.infra.harness.Chromium;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between a browser and a server, and so sees exactly the requests that the browser's cache does not answer. */
final class RecordingProxy implements AutoCloseable {
    private static final Set<String> OF_ONE_HOP = Set.of("host", "connection", "content-length", "transfer-encoding");
    private static final int QUIET_MILLIS = 1_500;

    /** @param headers by their names in lower case */
    record Request(String method, String target, Map<String, String> headers, String body) {
        @Override
        public String toString() {
            return method + " " + target;
        }
    }

    /** @param bytes of the replies' bodies, as they were sent */
    record Load(List<Request> requests, List<String> failures, long bytes) {}

    private record Exchange(Request request, CompletableFuture<HttpResponse<byte[]>> reply) {}

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Exchange> exchanges = new CopyOnWriteArrayList<>();
    private final String server;
    private final HttpServer proxy;

    RecordingProxy(String server) throws IOException {
        this.server = server;
        proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.setExecutor(threads);
        proxy.createContext("/", this::forward);
        proxy.start();
    }

    /** A new browser that takes the server for a laptop on a room's network, and so does not offer it brotli. */
    Chromium newBrowser() {
        return new Chromium(Chromium.untrusted(proxy.getAddress().getPort()));
    }

    /** Goes to a page from a blank one, and waits until it shows this element and asks for nothing new. */
    Load load(Chromium browser, String path, String shown) {
        browser.page().navigate("about:blank");
        // What the last page sends as it closes is no part of this one.
        awaitQuiet(browser);
        exchanges.clear();
        browser.open(path).locator(shown).first().waitFor();
        awaitQuiet(browser);
        List<Exchange> seen = List.copyOf(exchanges);
        List<HttpResponse<byte[]>> replies =
                seen.stream().map(exchange -> exchange.reply().join()).toList();
        return new Load(
                seen.stream().map(Exchange::request).toList(),
                replies.stream()
                        .filter(reply -> reply.statusCode() >= 400)
                        .map(Object::toString)
                        .toList(),
                replies.stream().mapToLong(reply -> reply.body().length).sum());
    }

    /** A poll that repeats itself does not break the quiet. */
    private void awaitQuiet(Chromium browser) {
        long known = 0;
        while (distinctRequests() > known) {
            known = distinctRequests();
            exchanges.forEach(exchange -> exchange.reply().join());
            browser.page().waitForTimeout(QUIET_MILLIS);
        }
    }

    private long distinctRequests() {
        return exchanges.stream().map(Exchange::request).distinct().count();
    }

    private void forward(HttpExchange exchange) throws IOException {
        try (exchange) {
            var headers = new TreeMap<String, String>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(lower(name), values.get(0)));
            headers.keySet().removeAll(OF_ONE_HOP);
            var request = new Request(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().toString(),
                    headers,
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            var asked = new Exchange(request, ask(request));
            exchanges.add(asked);
            HttpResponse<byte[]> reply = asked.reply().join();
            reply.headers().map().forEach((name, values) -> {
                if (!OF_ONE_HOP.contains(lower(name))) {
                    exchange.getResponseHeaders().put(name, values);
                }
            });
            exchange.sendResponseHeaders(reply.statusCode(), reply.body().length == 0 ? -1 : reply.body().length);
            exchange.getResponseBody().write(reply.body());
        }
    }

    private CompletableFuture<HttpResponse<byte[]>> ask(Request request) {
        var onward = HttpRequest.newBuilder(URI.create(server + request.target()))
                .method(request.method(), HttpRequest.BodyPublishers.ofString(request.body()));
        request.headers().forEach(onward::header);
        return client.sendAsync(onward.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() {
        proxy.stop(0);
        threads.shutdownNow();
    }
}
