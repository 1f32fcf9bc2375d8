package dev.typeathon.infra.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.ui.access.Audience;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A teacher with a private server, from the printed link to a class that can log in. */
@Tag("slow")
class PrivateClassIT {
    private static final String ROSTER = """
            username,firstname,lastname,email
            ada@school.example,Ada,<b>Byron</b>,ada@school.example
            alan,Alan,Turing,alan@school.example
            teacher,The,Teacher,teacher@school.example
            """;

    @Test
    void aTeacherSetsUpAClass() throws IOException {
        try (Server server = Server.fresh("--private");
                var teacher = new Chromium(server);
                var student = new Chromium(server)) {
            assertThat(server.api()
                            .post("/api/players", Map.of("name", "eve", "password", Api.PASSWORD))
                            .problem(403))
                    .contains("closed");
            assertThat(server.operator()
                            .post("/api/contests", Map.of("name", "Cup", "mode", "timed", "nicknames", true))
                            .problem(422))
                    .contains("private", "nickname");
            String link = Api.eventually()
                    .until(server::log, log -> log.matches("(?s).*/setup/\\w+\\s.*"))
                    .replaceFirst("(?s).*(/setup/\\w+).*", "$1");
            teacher.open(link);
            teacher.field("Name").fill("teacher");
            teacher.field("Password").fill(Api.PASSWORD);
            teacher.button("Take charge").click();
            teacher.sees("Add a class");
            teacher.screenshots("admin");
            teacher.isAccessible();
            student.open(link);
            student.sees("This link has been used");

            List<String> passwords = enrol(teacher);
            student.open("/");
            student.field("Name").fill("ada");
            student.field("Password").fill(passwords.get(0));
            student.button("Log in").click();
            student.field("New password").fill(Api.PASSWORD);
            student.button("Log in").click();
            student.link("Account").waitFor();
            assertThat(server.api()
                            .post("/api/tokens", Map.of("name", "ada", "password", passwords.get(0)))
                            .status())
                    .isEqualTo(401);
            assertThat(server.api()
                            .post("/api/tokens", Map.of("name", "alan", "password", passwords.get(1)))
                            .problem(403))
                    .contains("newPassword");

            renameAndSuspend(teacher);
            student.open("/leaderboards");
            student.sees("Welcome back");
            assertThat(server.api()
                            .post("/api/tokens", Map.of("name", "countess", "password", Api.PASSWORD))
                            .problem(403))
                    .contains("suspended");
            assertThat(server.run("export").succeeded()).contains("countess").doesNotContain("Byron", "Turing");

            String once =
                    server.run("players", "reset-password", "alan").succeeded().strip();
            server.api()
                    .post("/api/tokens", Map.of("name", "alan", "password", once, "newPassword", Api.PASSWORD))
                    .expect(201);
            Walk.everyDoor(
                    server,
                    server.api().logIn("alan", Api.PASSWORD),
                    server.api().logIn("teacher", Api.PASSWORD),
                    Set.of(Audience.DOOR));
        }
    }

    private static List<String> enrol(Chromium teacher) {
        Page page = teacher.open("/admin/roster");
        teacher.button("Choose a file").waitFor();
        page.locator("input[type=file]")
                .setInputFiles(new FilePayload("class.csv", "text/csv", ROSTER.getBytes(StandardCharsets.UTF_8)));
        teacher.sees("taken already");
        teacher.screenshots("roster");
        teacher.button("Make 2 accounts").click();
        teacher.sees("Print this sheet now");
        teacher.screenshots("slips");
        teacher.isAccessible();
        assertThat(page.locator(".slip-holder").allTextContents()).containsExactly("Ada <b>Byron</b>", "Alan Turing");
        return page.locator(".slip-password").allTextContents();
    }

    private static void renameAndSuspend(Chromium teacher) {
        teacher.open("/admin/players");
        teacher.button("Manage ada").click();
        teacher.field("New name").fill("countess");
        teacher.screenshots("players");
        teacher.isAccessible();
        teacher.button("Rename").click();
        teacher.button("Manage countess").click();
        teacher.button("Suspend").click();
        teacher.sees("countess is suspended.");
    }
}
