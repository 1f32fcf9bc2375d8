package dev.typeathon.infra.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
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
            browser.sees("old.pdf: This is not text");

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
            browser.sees("say which column is which");
            page.locator("vaadin-select").first().click();
            page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Question"))
                    .click();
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
