package dev.typeathon.infra.browsers;

import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The browsers that Playwright cannot drive in Debian's builds, and how their own WebDriver is started. */
enum Engine {
    FIREFOX {
        @Override
        List<String> driver(int port) {
            return List.of(program("geckodriver"), "--port", "" + port, "--websocket-port", "0");
        }

        /** Without names it cannot call its makers. */
        @Override
        Map<String, Object> capabilities() {
            return Map.of(
                    "browserName",
                    "firefox",
                    "moz:firefoxOptions",
                    Map.of(
                            "binary",
                            program("firefox-esr", "firefox"),
                            "args",
                            List.of("-headless"),
                            "prefs",
                            Map.of("network.dns.disabled", true)));
        }
    },
    WEBKIT {
        @Override
        List<String> driver(int port) {
            return List.of(program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), "--port=" + port);
        }

        /** The driver starts the MiniBrowser of its own build. */
        @Override
        Map<String, Object> capabilities() {
            return Map.of("browserName", "MiniBrowser");
        }
    };

    abstract List<String> driver(int port);

    abstract Map<String, Object> capabilities();

    private static String program(String... names) {
        Optional<Path> found = Program.onPath(names);
        Needs.that(found.isPresent(), names[0] + " is not on the path.");
        return found.orElseThrow().toString();
    }
}
