package dev.typeathon.infra.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.contests.ContestPlan;
import dev.typeathon.infra.classes.ApiClass;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Server;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Follows every link on a phone, on a site whose names are as long as they may be. A new page is found by its link. */
@Tag("slow")
class EveryPageIT {
    private static final int SETTLE_MILLIS = 700;
    private static final String LINKS = """
            [...document.querySelectorAll('a[href]:not([download])')]
              .filter(link => link.origin === location.origin && !/^.(api|media|actuator)/.test(link.pathname))
              .map(link => link.pathname + (link.pathname.startsWith('/admin/packs/') ? link.search : ''))
            """;
    private static final String FAULTS = """
            width => {
              const shown = selector => [...document.querySelectorAll(selector)].filter(each => each.checkVisibility());
              const box = element => element.getBoundingClientRect();
              const prose = shown('main :is(p, .problem, .empty, [role=alert], [role=status])');
              return [
                ...(document.documentElement.scrollWidth > width ? ['scrolls sideways'] : []),
                ...shown('.masthead a, .tabs a, .pager button')
                  .filter(target => Math.min(box(target).width, box(target).height) < 44)
                  .map(target => `"${target.textContent}" is a small target`),
                ...shown('main :is(button, .button)')
                  .filter(control => box(control).right > width && !control.closest('vaadin-grid'))
                  .map(control => `"${control.textContent}" is off screen`),
                ...prose
                  .filter(text => /Bearer|CSRF|undefined|NaN|\\bnull\\b/.test(text.textContent))
                  .map(text => `"${text.textContent}" is not for people`),
              ];
            }
            """;

    private final Set<String> seen = new HashSet<>();
    private final List<String> faults = new ArrayList<>();

    @Test
    void fitsAPhoneAndSpeaksToPeople() {
        try (var server = Server.fresh();
                var visitor = Chromium.phone(server);
                var organiser = Chromium.phone(server)) {
            Api olga = server.api().register("w".repeat(32));
            server.operator()
                    .post("/api/players/" + olga.name() + "/promote", Map.of())
                    .expect(204);
            fill(olga);
            Api pupil = server.api().register("p".repeat(32));
            ApiClass group = classOf(server, pupil);

            follow(visitor, "visitor");
            follow(organiser.logIn(olga), "organiser");
            followInAClass(server, group.teacher(), "teacher");
            followInAClass(server, pupil, "pupil");
        }
        assertThat(seen)
                .contains(
                        "visitor /register",
                        "organiser /admin/players",
                        "organiser /admin/packs/questions/OWN",
                        "organiser /games/t",
                        "organiser /classes/ID/pupils",
                        "organiser /classes/ID/settings",
                        "organiser /assignments/ID/amend",
                        "pupil /to-do",
                        "pupil /assignments/ID",
                        "teacher /classes",
                        "organiser /contests/CODE/projector",
                        "organiser /tournaments/CODE/projector");
        assertThat(faults).isEmpty();
    }

    private static void fill(Api olga) {
        String pack = "w".repeat(PackName.LONGEST);
        publish(olga, "words", pack, n -> "word" + (char) ('a' + n));
        publish(olga, "codes", pack, n -> Character.toString('a' + n).repeat(3 + n % 8));
        publish(
                olga,
                "questions",
                pack,
                n -> n == 0 ? "question,answer" : "What is %d and %d?,%d".formatted(n, n, 2 * n));
        new ApiTypist(olga).play(Map.of("mode", "words", "words", 10, "pack", pack), text -> text);
        var contest = Map.of("name", "w".repeat(ContestPlan.LONGEST_NAME), "mode", "words", "words", 10, "pack", pack);
        String code =
                olga.post("/api/contests", contest).expect(201).get("code").asText();
        olga.post("/api/contests/" + code + "/join", Map.of()).expect(204);
        String longest = "w".repeat(ContestPlan.LONGEST_NAME);
        var order = Map.of("name", longest, "teams", List.of(longest), "stages", List.of(contest, contest));
        String tournament =
                olga.post("/api/tournaments", order).expect(201).get("code").asText();
        olga.post("/api/tournaments/" + tournament + "/join", Map.of("team", longest))
                .expect(204);
    }

    private static ApiClass classOf(Server server, Api pupil) {
        String longest = "w".repeat(ContestPlan.LONGEST_NAME);
        ApiClass group = ApiClass.create(ApiClass.newTeacher(server, "t".repeat(25)), longest)
                .join(pupil);
        ApiClass.attempt(
                pupil,
                group.assign(
                        longest,
                        Map.of(
                                "pack",
                                "w".repeat(PackName.LONGEST),
                                "wpm",
                                299,
                                "accuracy",
                                99.5,
                                "due",
                                ApiClass.LONG_AGO)));
        return group;
    }

    /** The rest of the site is the same for them as for others. */
    private void followInAClass(Server server, Api person, String who) {
        try (var phone = Chromium.phone(server)) {
            follow(phone.logIn(person), who, path -> path.matches("/|/(to-do|classes|assignments).*"));
        }
    }

    private static void publish(Api olga, String kind, String name, IntFunction<String> line) {
        String file = IntStream.range(0, 26).mapToObj(line).collect(Collectors.joining("\n"));
        olga.send(
                        "POST",
                        "/api/packs?kind=%s&name=%s".formatted(kind, name),
                        "text/plain",
                        file.getBytes(StandardCharsets.UTF_8))
                .expect(201);
    }

    private void follow(Chromium browser, String who) {
        follow(browser, who, path -> true);
    }

    private void follow(Chromium browser, String who, Predicate<String> wanted) {
        Deque<String> paths = new ArrayDeque<>(List.of("/"));
        Page page = browser.page();
        while (!paths.isEmpty()) {
            String path = paths.remove();
            String shape = shapeOf(path);
            if (wanted.test(path) && seen.add(who + " " + shape)) {
                page.navigate(path);
                page.locator("#outlet > * > *").first().waitFor();
                page.waitForTimeout(SETTLE_MILLIS);
                texts(page.evaluate(FAULTS, page.viewportSize().width))
                        .forEach(fault -> faults.add("%s, as %s: %s".formatted(path, who, fault)));
                paths.addAll(texts(page.evaluate(LINKS)));
                browser.screenshots("every-" + who + shape.replace('/', '-'));
            }
        }
    }

    /** One game of each kind, one contest, one tournament and one player stand for the rest. */
    private static String shapeOf(String path) {
        return path.replaceFirst("^(/games/.).*", "$1")
                .replaceFirst("^/(contests|tournaments)/\\w+", "/$1/CODE")
                .replaceFirst("\\?name=w+$", "/OWN")
                .replaceFirst("\\?name=.*", "/BUILT-IN")
                .replaceFirst("^/(classes|assignments)/[^/]+", "/$1/ID")
                .replaceFirst("^/players/.*", "/players/NAME");
    }

    private static List<String> texts(Object list) {
        return ((List<?>) list).stream().map(String::valueOf).toList();
    }
}
