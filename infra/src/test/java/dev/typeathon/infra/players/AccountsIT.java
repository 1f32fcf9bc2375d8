package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class AccountsIT {
    private final Server server = Server.shared();

    @Test
    void aPersonRegistersChangesTheirPasswordLogsOutAndLogsIn() {
        String name = Api.unique("Zoë");
        try (var browser = new Chromium(server)) {
            browser.open("/register");
            browser.field("Name").fill("<script>");
            browser.field("Password").fill(Api.PASSWORD);
            browser.field("Password").press("Enter");
            browser.sees("A name is 2 to 32 letters and digits");
            browser.isAccessible();
            browser.screenshots("register");

            browser.register(name).open("/account");
            Api script = server.api().logIn(name, Api.PASSWORD);
            browser.field("Current password").fill(Api.PASSWORD);
            browser.field("New password").fill("battery staple");
            browser.screenshots("account");
            browser.isAccessible();
            browser.button("Change password").click();
            browser.sees("Your password is changed.");
            assertThat(script.get("/api/openapi.json").problem(401)).contains("not valid");

            browser.button("Log out").click();
            browser.link("Register").waitFor();
            Page page = browser.open("/account");
            browser.sees("Welcome back");
            browser.field("Name").fill(name.toUpperCase(Locale.ROOT));
            browser.field("Password").fill("battery staple");
            browser.button("Log in").click();
            browser.button("Log out").waitFor();
            assertThat(page.url()).endsWith("/account");

            browser.open("/admin");
            browser.sees("This is for organisers.");
            browser.open("/nowhere");
            browser.sees("There is no such page");
            browser.screenshots("not-found");
        }
    }

    @Test
    void ofPeopleWhoRegisterOneNameAtOnceOneGetsIt() {
        String name = Api.unique("Straße");
        List<String> spellings = List.of(name, name.toUpperCase(Locale.ROOT), name.toLowerCase(Locale.ROOT), name);
        var replies = spellings.stream()
                .map(spelling -> CompletableFuture.supplyAsync(
                        () -> server.api().post("/api/players", Map.of("name", spelling, "password", Api.PASSWORD)),
                        task -> new Thread(task).start()))
                .toList();

        assertThat(replies.stream().map(reply -> reply.join().status())).containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    @Test
    void aScriptGetsPastAResetWithAPasswordOfItsOwn() {
        String name = Api.unique("ada");
        Api stale = server.api().register(name);
        String once = server.run("players", "reset-password", name).succeeded().strip();

        assertThat(stale.post("/api/tokens", Map.of("name", name, "password", once, "newPassword", once))
                        .problem(422))
                .contains("different one");
        JsonNode fresh = stale.post("/api/tokens", Map.of("name", name, "password", once, "newPassword", Api.PASSWORD))
                .expect(201);
        new Api(server.url(), name, fresh.path("token").asText())
                .get("/api/openapi.json")
                .expect(200);
    }

    @Test
    void aRosterIsSentAsItselfAndNotInAForm() {
        Api organiser = server.api().register(Api.unique("teacher"));
        server.run("players", "promote", organiser.name()).succeeded();
        String student = Api.unique("student");
        byte[] roster = ("login,name\n" + student + ",A Student").getBytes(StandardCharsets.UTF_8);

        assertThat(organiser
                        .send("POST", "/api/rosters", "application/x-www-form-urlencoded", roster)
                        .problem(422))
                .contains("Send the file itself");
        assertThat(organiser
                        .send("POST", "/api/rosters", "text/csv", roster)
                        .expect(201)
                        .at("/accounts/0/name")
                        .asText())
                .isEqualTo(student);
    }

    @Test
    void badRequestsAreToldWhy() {
        Api api = server.api();

        assertThat(api.post("/api/players", "{\"name\":").problem(400)).contains("not valid JSON");
        assertThat(api.post("/api/players", "{\"name\":[]}").problem(400)).contains("\"name\"");
        assertThat(api.post("/api/players", Map.of("name", "ada")).problem(422)).contains("8 to 256");
        assertThat(api.post("/api/players", Map.of("name", "a".repeat(70_000))).problem(413))
                .contains("64 KB");
        assertThat(api.post("/api/tokens", Map.of("name", "nobody", "password", "x"))
                        .problem(401))
                .contains("wrong");
        assertThat(api.get("/api/nothing").problem(404)).contains("/api/nothing");
        assertThat(api.post("/api/players/ada/promote", Map.of()).problem(401)).contains("Log in");
    }

    @Test
    void aPagesCookieWorksOnlyWithItsCsrfToken() {
        try (var browser = new Chromium(server)) {
            Page page = browser.open("/login");

            assertThat(page.evaluate("fetch('/api/tokens', {method: 'POST'}).then(reply => reply.status)"))
                    .isEqualTo(403);
            assertThat(page.evaluate(
                            "import('/js/api.js').then(api => api.post('/api/tokens')).then(reply => reply.status)"))
                    .isEqualTo(401);
        }
    }

    @Test
    void theApiDescribesItself() {
        assertThat(server.api()
                        .get("/api/openapi.json")
                        .expect(200)
                        .path("paths")
                        .has("/api/tokens"))
                .isTrue();
        assertThat(server.api().get("/actuator/health/readiness").status()).isEqualTo(200);
    }
}
