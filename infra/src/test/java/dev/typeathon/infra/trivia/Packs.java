package dev.typeathon.infra.trivia;

import dev.typeathon.command.content.Library;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small packs whose answers the tests know. */
public final class Packs {
    static final String TYPED = """
            question,answer
            Which city is the capital of Peru?,Lima
            In which city is the Plaza Mayor of Peru?,Lima
            """;
    static final String CLICKED = """
            question,answer,wrong 1,wrong 2,wrong 3
            Which planet is the largest?,Jupiter,Mars,Venus,Earth
            Which planet has the Great Red Spot?,Jupiter,Mars,Venus,Earth
            """;

    private Packs() {}

    /** Publishes questions, with these files of the music pack beside them, and returns the new pack's name. */
    public static String publish(Server server, String csv, String... media) {
        return publishAs(Api.unique("quiz"), server, csv, media);
    }

    static String publishAs(String name, Server server, String csv, String... media) {
        upload(server, name, zip(csv, media));
        return name;
    }

    /** Retires a pack, and publishes other questions under its name. */
    static void replace(Server server, String name, String csv) {
        retire(server, name);
        upload(server, name, zip(csv));
    }

    static void retire(Server server, String name) {
        server.operator()
                .send("DELETE", "/api/packs/questions/" + name, "application/json", new byte[0])
                .expect(204);
    }

    private static void upload(Server server, String name, byte[] zip) {
        server.operator()
                .send("POST", "/api/packs?kind=questions&name=" + name, "application/zip", zip)
                .expect(201);
    }

    private static byte[] zip(String csv, String... media) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("questions.csv"));
            zip.write(csv.getBytes(StandardCharsets.UTF_8));
            for (String file : media) {
                zip.putNextEntry(new ZipEntry(file));
                try (InputStream shipped = Library.class.getResourceAsStream("/content/questions/music/" + file)) {
                    shipped.transferTo(zip);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
