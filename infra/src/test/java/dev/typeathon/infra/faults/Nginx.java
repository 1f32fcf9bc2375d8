package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.Cookie;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.net.HttpCookie;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/** A real nginx before two nodes. Its site is the file that compose mounts, with only the addresses changed. */
final class Nginx implements AutoCloseable {
    /** One process, so that nothing is left when it is killed, and all its files in its own folder. */
    private static final String MAIN = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                client_body_temp_path body;
                proxy_temp_path proxy;
                fastcgi_temp_path fastcgi;
                scgi_temp_path scgi;
                uwsgi_temp_path uwsgi;
                log_format seats '$seat $upstream_addr';
                access_log seats.log seats;
                include site.conf;
            }
            """;

    private final Path folder = Scratch.folder("nginx");
    private final int port = Ports.free();
    private final Process process;

    Nginx(Server first, Server second) {
        Scratch.write(
                folder.resolve("site.conf"),
                Scratch.read(Path.of("nginx.conf"))
                        .replace("node1:8080", addressOf(first))
                        .replace("node2:8080", addressOf(second))
                        .replace("listen 8080", "listen 127.0.0.1:" + port));
        Path main = Scratch.write(folder.resolve("main.conf"), MAIN);
        Path log = folder.resolve("nginx.log");
        process = Program.start(
                new ProcessBuilder(program().toString(), "-p", folder + "/", "-c", main.toString(), "-e", "stderr")
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile()));
        Api.eventually().until(() -> !process.isAlive() || Ports.listens(port));
        assertThat(process.isAlive()).as("nginx ended: %s", Scratch.read(log)).isTrue();
    }

    static Path program() {
        // Debian keeps it off an ordinary user's path.
        Path program = Program.onPath("nginx").orElse(Path.of("/usr/sbin/nginx"));
        Needs.that(Files.isExecutable(program), "nginx is not installed.");
        return program;
    }

    static String addressOf(Server node) {
        return "127.0.0.1:" + node.port();
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    /** Visits as one newcomer after another, until one is seated at this node, and returns the cookie that it got. */
    Cookie seatAt(Server node) {
        return Api.eventually()
                .until(
                        this::newSeat,
                        seat -> Api.eventually()
                                .until(() -> nodesThatServed(seat), nodes -> !nodes.isEmpty())
                                .contains(addressOf(node)));
    }

    Set<String> nodesThatServed(Cookie seat) {
        return Scratch.read(folder.resolve("seats.log"))
                .lines()
                .filter(line -> line.startsWith(seat.value + " 127."))
                .map(line -> line.substring(seat.value.length() + 1))
                .collect(Collectors.toSet());
    }

    private Cookie newSeat() {
        Api.Reply reply = new Api(url(), null, null).get("/actuator/health/liveness");
        HttpCookie given = HttpCookie.parse(reply.header("Set-Cookie")).get(0);
        return new Cookie(given.getName(), given.getValue()).setUrl(url());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
