package dev.typeathon.infra.classes;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.play.PageTypist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A teacher's week in the browser, from a roster with two sections to the gradebook's CSV. */
class RosterToGradebookIT {
    private static final String TEXT = "the cat sat";

    private final Server server = Server.shared();
    private final String ada = Api.unique("ada");
    private final String bo = Api.unique("bo");
    private final String cy = Api.unique("cy");
    private final String di = Api.unique("di");
    private final Map<String, String> slips = new HashMap<>();

    @Test
    void onePupilPassesOneIsLateAndOneDoesNothing() throws IOException {
        try (var teacher = new Chromium(server)) {
            teacher.logIn(ApiClass.newTeacher(server, "tess")).link("Classes").click();
            enrol(teacher);
            setAssignment(teacher);
            doAssignment(ada, "Passed.", "Passed");
            letItFallDue(teacher);
            doAssignment(bo, "Passed, but after the due date.", "Passed late");

            teacher.link("Gradebook").click();
            assertThat(teacher.page().locator(".gradebook-mark:visible")).hasCount(3);
            teacher.screenshots("class-gradebook");
            assertThat(download(teacher))
                    .extracting(
                            row -> row.get("name"),
                            row -> row.get("full name"),
                            row -> row.get("Week 3"),
                            row -> row.get("Week 3 accuracy"))
                    .containsExactly(
                            tuple(ada, "Ada Lovelace", "passed", "100"),
                            tuple(bo, "Bo Peep", "late", "100"),
                            tuple(cy, "Cy Young", "not-started", ""));

            teacher.link("Pupils").click();
            teacher.button("Reset password " + cy).click();
            teacher.sees("One-time password");
            teacher.screenshots("class-pupils");
        }
    }

    private void enrol(Chromium teacher) {
        teacher.upload("roster.csv", """
                login,name,section
                %s,Ada Lovelace,7B
                %s,Di Vernon,7A
                %s,Bo Peep,7B
                %s,Cy Young,7B
                """.formatted(ada, di, bo, cy));
        teacher.button("Make 4 accounts").click();
        teacher.sees("Print this sheet now");
        Page page = teacher.page();
        for (Locator slip : page.locator(".slip").all()) {
            slips.put(
                    slip.locator(".slip-name").textContent(),
                    slip.locator(".slip-password").textContent());
        }
        assertThat(page.locator(".entry")).containsText(new String[] {"7A1 pupil", "7B3 pupils"});
        teacher.screenshots("class-list");
        page.onDialog(Dialog::accept);
        teacher.link("7B").click();
    }

    private static void setAssignment(Chromium teacher) {
        teacher.button("Set assignment").waitFor();
        teacher.field("Name").fill("Week 3");
        teacher.page().locator("vaadin-select:has(label:text-is('Mode'))").click();
        teacher.page()
                .getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("My own text"))
                .click();
        teacher.field("Text").fill(TEXT);
        teacher.field("Least speed (WPM)").fill("1");
        teacher.field("Least accuracy (%)").fill("95");
        teacher.button("Set assignment").click();
        teacher.sees("At least 1 WPM and 95% accuracy");
    }

    /** The form takes whole minutes, and a test does not wait for one. */
    private void letItFallDue(Chromium teacher) {
        String id = teacher.link("Week 3").getAttribute("href").replaceAll("^/assignments/|/amend$", "");
        server.operator()
                .post(
                        "/api/assignments/" + id + "/amend",
                        Map.of("due", Instant.now().toString()))
                .expect(204);
    }

    private void doAssignment(String name, String verdict, String state) {
        try (var pupil = new Chromium(server)) {
            Page page = pupil.open("/to-do");
            pupil.field("Name").fill(name);
            pupil.field("Password").fill(slips.get(name));
            pupil.button("Log in").click();
            pupil.field("New password").fill(Api.PASSWORD);
            Chromium.pause(page);
            pupil.button("Log in").click();
            pupil.link("Week 3").click();
            new PageTypist(pupil).ready().type(TEXT);
            assertThat(page.locator(".verdict")).hasText(verdict);
            pupil.link("To-do list").click();
            assertThat(page.locator(".entry .badge")).hasText(state);
            pupil.screenshots("class-done");
        }
    }

    /** Each row by its headings. No cell here needs quotes. */
    private static List<Map<String, String>> download(Chromium teacher) throws IOException {
        Path file = teacher.page()
                .waitForDownload(
                        () -> teacher.page().locator("a[href$='gradebook.csv']").click())
                .path();
        List<String[]> lines = Files.readString(file)
                .replaceAll("[\\uFEFF\"]", "")
                .lines()
                .map(line -> line.split(",", -1))
                .toList();
        String[] headings = lines.get(0);
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, headings.length)
                        .boxed()
                        .collect(Collectors.toMap(at -> headings[at], at -> cells[at])))
                .toList();
    }
}
