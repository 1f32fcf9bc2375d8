package dev.typeathon.infra.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.access.Doors.Door;
import dev.typeathon.infra.classes.ApiClass;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.ui.access.Audience;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;

/**
 * Knocks on every door with the ids of a real class, assignment, attempt, pupil and contest. A new door with one of
 * those ids counts as the teacher's alone until it is listed here.
 */
final class ClassWalk {
    private static final String FULL_NAME = "Augusta Byron";
    private static final String ASSIGNMENT = "Week of the quokka";
    private static final String SET_TEXT = "marmoset ocelot";
    private static final String CONTEST_TEXT = "pangolin tapir";
    private static final String DIARY = "wombat axolotl";

    private static final Set<String> FOR_PUPILS = Set.of("POST /api/assignments/x/attempts", "VIEW assignments/x");
    private static final Set<String> FOR_ITS_PLAYER = Set.of(
            "POST /api/games/x/input", "POST /api/games/x/abandon", "POST /api/games/x/hide", "GET /api/games/x/drill");

    /** What gets a request past the checks of its form, by the last word of its path. */
    private static final Map<String, String> BODIES = Map.of(
            "assignments", "{\"name\":\"More\",\"mode\":\"words\",\"due\":\"2100-01-01\"}",
            "visibility", "{\"membersOnly\":false}",
            "review", "{\"decision\":\"void\",\"reason\":\"A trial.\"}",
            "input", "{\"from\":0,\"keys\":[]}");

    private static final List<String> REFUSING_PAGES = List.of(
            "Welcome back",
            "This is for ",
            "This assignment is for",
            "This game is private",
            "A certificate is for",
            "There is no such class");

    private record Answer(boolean refused, String text) {}

    private final SoftAssertions softly = new SoftAssertions();
    private final List<Door> doors = Doors.all();
    private final Server server;
    private final Api teacher;
    private final ApiClass group;
    private final Api pupil;
    private final String assignment;
    private final String attempt;
    private final String diary;
    private final String contest;
    private final String contestGame;

    ClassWalk(Server server) {
        this.server = server;
        teacher = ApiClass.newTeacher(server, "tess");
        group = ApiClass.create(teacher, "7A");
        pupil = enrolled();
        assignment = group.assign(ASSIGNMENT, Map.of("mode", "custom", "text", SET_TEXT));
        attempt = ApiClass.attempt(pupil, assignment);
        diary = new ApiTypist(pupil)
                .play(Map.of("mode", "custom", "text", DIARY, "private", true), text -> text)
                .id();
        Instant closes = Instant.now().plus(Duration.ofDays(1));
        contest = teacher.post(
                        "/api/contests",
                        Map.of("name", "Cup", "mode", "custom", "text", CONTEST_TEXT, "closes", closes))
                .expect(201)
                .get("code")
                .asText();
        pupil.post("/api/contests/" + contest + "/join", Map.of()).expect(204);
        contestGame = pupil.post("/api/contests/" + contest + "/attempts", Map.of())
                .expect(201)
                .get("game")
                .asText();
        var typist = new ApiTypist(pupil);
        typist.send(contestGame, 0, typist.keys(CONTEST_TEXT, 0));
    }

    void everyDoor() throws IOException {
        Api classmate = server.newPlayer("cleo");
        group.join(classmate);
        Api colleague = ApiClass.newTeacher(server, "theo");
        ApiClass.create(colleague, "Club").join(pupil);
        List<String> fromPupils = List.of(FULL_NAME, group.code(), CONTEST_TEXT, DIARY);
        List<String> all = Stream.concat(fromPupils.stream(), Stream.of(ASSIGNMENT, SET_TEXT))
                .toList();

        outsider("a visitor", server.api(), all, Set.of());
        outsider("another class's teacher", colleague, all, Set.of());
        outsider("a classmate", classmate, fromPupils, FOR_PUPILS);
        String role = "/api/players/" + teacher.name() + "/teacher";
        server.operator().send("DELETE", role, "application/json", new byte[0]).expect(204);
        outsider("a dismissed teacher", teacher, all, Set.of());
        server.operator().post(role, Map.of()).expect(204);
        theTeacher(all);
        softly.assertAll();
    }

    /** @param open the guarded doors that are open to them all the same */
    private void outsider(String who, Api caller, List<String> secrets, Set<String> open) throws IOException {
        softly.assertThat(shown(caller, secrets)).as("what %s is shown", who).isEmpty();
        for (Door door : guarded(door -> !open.contains(nameOf(door)))) {
            Answer answer = knock(caller, door, attempt);
            softly.assertThat(answer.refused())
                    .as("%s is refused at %s: %.300s", who, nameOf(door), answer.text())
                    .isTrue();
        }
    }

    private void theTeacher(List<String> secrets) throws IOException {
        Set<String> shown = shown(teacher, secrets);
        for (String secret : secrets) {
            softly.assertThat(shown.stream().anyMatch(found -> found.startsWith(secret)))
                    .as("the teacher is shown %s: %s", secret, shown)
                    .isEqualTo(!secret.equals(DIARY));
        }
        for (Door door : guarded(door -> !door.path().contains("/attempts"))) {
            Answer answer = knock(teacher, door, attempt);
            softly.assertThat(answer.refused())
                    .as("the teacher is refused at %s: %.300s", nameOf(door), answer.text())
                    .isEqualTo(door.audience() == Audience.ORGANISERS || FOR_ITS_PLAYER.contains(nameOf(door)));
        }
    }

    /** Each secret that anything which can be read gives away, and where. */
    private Set<String> shown(Api caller, List<String> secrets) throws IOException {
        var found = new TreeSet<String>();
        for (Door door : doors.stream().filter(ClassWalk::reads).toList()) {
            for (String game :
                    door.path().contains("games/x") ? List.of(attempt, diary, contestGame) : List.of(attempt)) {
                String text = knock(caller, door, game).text();
                secrets.stream().filter(text::contains).forEach(secret -> found.add(secret + " at " + nameOf(door)));
            }
        }
        return found;
    }

    /** Those of the class and its attempt, and those that act on its pupil or its contest; what ends something, last. */
    private List<Door> guarded(Predicate<Door> wanted) {
        var guarded = new ArrayList<Door>();
        for (Door door : doors) {
            boolean ofClass = door.path().matches("(/api/)?(classes|assignments|games)/x.*");
            boolean acts = door.path().matches("/api/(players|contests)/x.*")
                    && !reads(door)
                    && door.audience() != Audience.GUESTS
                    && door.audience() != Audience.PLAYERS;
            // Leaving a class that one is not in changes nothing.
            if ((ofClass || acts) && !door.path().endsWith("/leave") && wanted.test(door)) {
                guarded.add(door);
            }
        }
        guarded.sort(Comparator.comparing((Door door) -> door.path().matches(".*/(close|cancel|withdraw)"))
                .thenComparing(door -> !reads(door))
                .thenComparing(door -> door.path().endsWith("/close"))
                .thenComparing(ClassWalk::nameOf));
        return guarded;
    }

    private Answer knock(Api caller, Door door, String game) throws IOException {
        String path = door.path()
                .replaceAll("\\bclasses/x", "classes/" + group.id())
                .replaceAll("\\bassignments/x", "assignments/" + assignment)
                .replaceAll("\\bcontests/x", "contests/" + contest)
                .replaceAll("\\b(games|late|attempts)/x", "$1/" + game)
                .replaceAll("\\b(players|pupils|teachers|allowances|certificates)/x", "$1/" + pupil.name());
        if (door.method().equals("VIEW")) {
            String view = Walk.view(server, caller, path);
            softly.assertThat(view).as(nameOf(door)).doesNotContain("Something went wrong");
            return new Answer(REFUSING_PAGES.stream().anyMatch(view::contains), view);
        }
        String body = reads(door) ? "" : BODIES.getOrDefault(path.substring(path.lastIndexOf('/') + 1), "{}");
        Api.Reply reply = caller.send(door.method(), path, "application/json", body.getBytes(StandardCharsets.UTF_8));
        softly.assertThat(reply.status()).as(nameOf(door)).isLessThan(500);
        return new Answer(
                reply.status() == 401 || reply.status() == 403 || reply.text().contains("no attempt of yours"),
                reply.text());
    }

    private Api enrolled() {
        byte[] roster = ("login,name\nada," + FULL_NAME).getBytes(StandardCharsets.UTF_8);
        JsonNode slip = teacher.send("POST", "/api/rosters?class=" + group.id(), "text/csv", roster)
                .expect(201)
                .at("/accounts/0");
        server.api()
                .post(
                        "/api/tokens",
                        Map.of("name", "ada", "password", slip.get("password"), "newPassword", Api.PASSWORD))
                .expect(201);
        return server.api().logIn("ada", Api.PASSWORD);
    }

    private static boolean reads(Door door) {
        return door.method().equals("GET") || door.method().equals("VIEW");
    }

    private static String nameOf(Door door) {
        return door.method() + " " + door.path();
    }
}
