package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An import is killed half-way, and run again. */
@Tag("slow")
class RosterIT {
    private static final int PUPILS = 3_000;
    private static final byte[] ROSTER = IntStream.range(0, PUPILS)
            .mapToObj(n -> "pupil%d,Pupil Number %d".formatted(n, n))
            .collect(Collectors.joining("\n", "login,name\n", "\n"))
            .getBytes(StandardCharsets.UTF_8);

    @Test
    void everyPupilGetsASlipAfterAKill() {
        try (Server server = Server.fresh()) {
            Api teacher = server.newOrganiser("teacher");
            var cutOff = CompletableFuture.supplyAsync(() -> enrol(teacher, ""));
            Api.eventually()
                    .until(() -> teacher.post("/api/players/pupil99/rename", Map.of("name", "renamed"))
                                    .status()
                            == 204);
            server.kill();
            assertThatThrownBy(cutOff::join).hasCauseInstanceOf(UncheckedIOException.class);
            server.start();

            JsonNode slips = onThePage(server, teacher);
            assertThat(slips).hasSize(PUPILS);
            assertThat(slips.findValuesAsText("name"))
                    .doesNotHaveDuplicates()
                    .contains("renamed")
                    .doesNotContain("pupil99");
            for (int pupil : List.of(0, 99, PUPILS - 1)) {
                logIn(server, slips.get(pupil)).expect(201);
            }

            assertThat(enrol(server.operator(), "").get("accounts")).isEmpty();
            assertThat(enrol(teacher, "?newSlips=false").get("existing")).hasSize(PUPILS);
            JsonNode again = enrol(teacher, "");
            assertThat(again.get("existing"))
                    .extracting(JsonNode::asText)
                    .containsExactly("pupil0", "pupil99", "pupil" + (PUPILS - 1));
            assertThat(again.get("renewed")).hasSize(PUPILS - 3);
            logIn(server, slips.get(1)).expect(401);
            logIn(server, again.at("/accounts/0")).expect(201);
        }
    }

    private static JsonNode onThePage(Server server, Api teacher) {
        try (var browser = new Chromium(server)) {
            Page page = browser.logIn(teacher).open("/admin/roster");
            browser.button("Choose a file").waitFor();
            page.locator("input[type=file]").setInputFiles(new FilePayload("school.csv", "text/csv", ROSTER));
            browser.sees("enrolled by you (now called renamed), slip not used");
            browser.screenshots("roster-again");
            var held = new ArrayList<Route>();
            page.route(url -> url.contains("v-r=uidl"), request -> {
                if (page.getByText("50 of 3,000 students", new Page.GetByTextOptions().setExact(true))
                        .isVisible()) {
                    held.add(request);
                } else {
                    request.resume();
                }
            });
            page.getByText(Pattern.compile("Make [\\d,]+ accounts and [\\d,]+ new slips"))
                    .click();
            page.waitForCondition(() -> !held.isEmpty());
            browser.screenshots("roster-progress");
            browser.isAccessible();
            held.get(0).resume();
            page.unrouteAll();
            browser.sees("Print this sheet now");
            List<String> names = page.locator(".slip-name").allTextContents();
            List<String> passwords = page.locator(".slip-password").allTextContents();
            return Api.JSON.valueToTree(IntStream.range(0, names.size())
                    .mapToObj(n -> Map.of("name", names.get(n), "password", passwords.get(n)))
                    .toList());
        }
    }

    private static JsonNode enrol(Api caller, String query) {
        return caller.send("POST", "/api/rosters" + query, "text/csv", ROSTER).expect(201);
    }

    private static Api.Reply logIn(Server server, JsonNode slip) {
        var login = Map.of("name", slip.get("name"), "password", slip.get("password"), "newPassword", Api.PASSWORD);
        return server.api().post("/api/tokens", login);
    }
}
