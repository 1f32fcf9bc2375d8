package dev.typeathon.infra.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.typeathon.command.content.Library;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackUploadIT {
    private static final String QUESTIONS = """
            Kysymys;answer;wrong;wrong;media
            Which shape is this?;Circle;Square;Triangle;round.svg
            What does <b> do in HTML?;bold|makes text bold;;;
            Which has no corners?;Circle;Square;;missing.png
            How many sides has a hexagon?;6;5;8;
            """;

    @Test
    void anOrganiserPreviewsMendsPublishesAndRetiresAPack() {
        Server server = Server.shared();
        Api organiser = server.newOrganiser("teacher");
        String name = Api.unique("Shapes");
        try (var browser = new Chromium(server)) {
            Page page = browser.logIn(organiser).open("/admin/packs");
            upload(page, "old.pdf", PackFiles.utf8("%PDF-1.4"));
            browser.sees("old.pdf: This seems to be a PDF");

            upload(
                    page,
                    "shapes.zip",
                    PackFiles.zip(Map.of(
                            "shapes.csv",
                            QUESTIONS,
                            "round.svg",
                            PackFiles.CIRCLE,
                            "host.svg",
                            PackFiles.CIRCLE,
                            "notes.pdf",
                            noise())));
            browser.sees("these columns are a guess");
            browser.sees("What does <b> do in HTML?");
            assertThat(page.getByLabel("Problems").locator("tbody tr").innerText())
                    .contains("4", "missing.png");

            page.getByRole(AriaRole.RADIOGROUP, new Page.GetByRoleOptions().setName("Background"))
                    .getByText("music")
                    .click();
            browser.field("Name of the pack").fill(name);
            browser.screenshots("pack-preview");
            browser.isAccessible();
            browser.button("Publish").click();
            browser.sees("Published %s, with 3 questions.".formatted(name));

            JsonNode table =
                    organiser.post("/api/trivia-games", Map.of("pack", name)).expect(201);
            assertThat(QUESTIONS).contains(table.at("/question/text").asText());

            browser.field("Contests only: " + name).check();
            browser.sees(name + " is kept for contests.");
            organiser.post("/api/trivia-games", Map.of("pack", name)).expect(403);
            browser.screenshots("pack-kept");

            browser.button("Retire " + name).click();
            browser.button("Retire it").click();
            browser.sees("Retired %s.".formatted(name));
            assertThat(server.api().get("/api/packs").text()).doesNotContain(name);
        }
    }

    @Test
    void anOrganiserNamesASeparatorAndCorrectsAGuess() {
        Server server = Server.shared();
        try (var browser = new Chromium(server)) {
            Page page = browser.logIn(server.newOrganiser("teacher")).open("/admin/packs");
            upload(page, "quizlet.txt", PackFiles.utf8("cat - small, furry\ndog - loyal\nowl - wise\n"));
            browser.sees("These seem to be cards with");
            browser.screenshots("pack-separator-asked");
            browser.field("Separator").fill(" - ");
            browser.field("Separator").press("Enter");
            browser.sees("small, furry");
            assertThat(page.getByLabel("First questions").locator("tbody tr").count())
                    .isEqualTo(3);

            page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName("Words"))
                    .first()
                    .check();
            upload(page, "sanat.csv", PackFiles.utf8("Suomi,Svenska\nkissa,katt\nkoira,hund\n"));
            browser.sees("these columns are a guess");
            browser.sees("kissa");
            page.locator("vaadin-select")
                    .filter(new Locator.FilterOptions().setHasText("Svenska"))
                    .click();
            page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Word"))
                    .click();
            browser.sees("hund");
            browser.screenshots("pack-guess");

            String pupil = Api.unique("aino");
            page = browser.open("/admin/roster");
            upload(page, "luokka.csv", PackFiles.utf8("Nimi;Posti\nAino Esimerkki;" + pupil + "@school.example"));
            browser.sees("these columns are a guess");
            browser.sees("Aino Esimerkki");
            browser.screenshots("roster-guess");
            browser.isAccessible();
            browser.button("Make 1 account").click();
            browser.sees("Print this sheet now");
            assertThat(page.locator(".slip-name").allTextContents()).containsExactly(pupil);
        }
    }

    @Test
    void aDownloadIsForOrganisersAndIsTakenBack() throws Exception {
        Server server = Server.shared();
        Api organiser = server.newOrganiser("teacher");
        String address = "/api/packs/questions/music/download";
        HttpResponse<byte[]> zip = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(server.url() + address))
                                .header("Authorization", "Bearer " + organiser.token())
                                .build(),
                        HttpResponse.BodyHandlers.ofByteArray());

        JsonNode copy = organiser
                .send("POST", "/api/packs?kind=questions&name=" + Api.unique("Music"), "application/zip", zip.body())
                .expect(201);

        assertThat(zip.headers().firstValue("Content-Disposition").orElseThrow())
                .contains("music.zip");
        assertThat(copy.get("size").asInt())
                .isEqualTo(Library.shipped().questions("music").size());
        server.api().register(Api.unique("pupil")).get(address).expect(403);
    }

    /** Takes the zip past the megabyte that a servlet container allows by default. */
    private static String noise() {
        var bytes = new byte[1_500_000];
        new Random(1).nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private static void upload(Page page, String name, byte[] bytes) {
        page.locator("vaadin-upload input[type=file]")
                .setInputFiles(new FilePayload(name, "application/octet-stream", bytes));
    }
}
