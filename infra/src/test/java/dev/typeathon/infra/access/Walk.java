package dev.typeathon.infra.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.bots.VaadinPage;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.ui.access.Audience;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Knocks on every door as a visitor, a player, a teacher and an organiser. */
final class Walk {
    private static final List<String> TURNED_AWAY = List.of(
            "Log in first",
            "This is for organisers.",
            "This is for teachers and organisers.",
            "This is for players.",
            "open to nobody");

    private Walk() {}

    /** @param openToVisitors the audiences whose pages a visitor may see; a visitor's script has no guest's cookie */
    static void everyDoor(Server server, Api player, Api organiser, Set<Audience> openToVisitors) throws IOException {
        List<Doors.Door> doors = Doors.all();
        assertThat(doors)
                .hasSizeGreaterThan(40)
                .allSatisfy(door -> assertThat(door.audience())
                        .as("the audience of %s", door)
                        .isNotNull());
        for (Doors.Door door : doors) {
            boolean visitor = openToVisitors.contains(door.audience())
                    && (door.method().equals("VIEW") || door.audience() != Audience.GUESTS);
            assertThat(getsIn(server, server.api(), door))
                    .as("a visitor at %s", door)
                    .isEqualTo(visitor);
        }
        Api teacher = server.newPupil("tess", "Tess Teacher");
        organiser.post("/api/players/" + teacher.name() + "/teacher", Map.of()).expect(204);
        for (Doors.Door door : doors) {
            assertThat(getsIn(server, player, door))
                    .as("a player at %s", door)
                    .isEqualTo(door.audience() != Audience.ORGANISERS && door.audience() != Audience.STAFF);
            assertThat(getsIn(server, teacher, door))
                    .as("a teacher at %s", door)
                    .isEqualTo(door.audience() != Audience.ORGANISERS);
            assertThat(getsIn(server, organiser, door))
                    .as("an organiser at %s", door)
                    .isTrue();
        }
    }

    /** All that the server sends to draw a page. */
    static String view(Server server, Api caller, String path) throws IOException {
        VaadinPage visit = VaadinPage.open(
                server.url(),
                path,
                caller.token() == null ? List.of() : List.of("Authorization: Bearer " + caller.token()));
        visit.connection().close();
        return visit.view();
    }

    private static boolean getsIn(Server server, Api caller, Doors.Door door) throws IOException {
        if (door.method().equals("VIEW")) {
            String view = view(server, caller, door.path());
            assertThat(view).as("%s", door).doesNotContain("There is no such page", "Something went wrong");
            boolean sentToLogIn = !door.path().equals("login") && view.contains("Welcome back");
            return !sentToLogIn && TURNED_AWAY.stream().noneMatch(view::contains);
        }
        byte[] body = door.method().equals("GET") ? new byte[0] : "{}".getBytes(StandardCharsets.UTF_8);
        Api.Reply reply = caller.send(door.method(), door.path(), "application/json", body);
        assertThat(reply.status()).as("%s: %s", door, reply.text()).isNotIn(302, 405, 500);
        assertThat(reply.text()).doesNotContain("token is not valid");
        return reply.status() < 400 || TURNED_AWAY.stream().noneMatch(reply.text()::contains);
    }
}
