package dev.typeathon.infra.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.command.tournaments.TournamentPlan;
import dev.typeathon.events.GameKind;
import dev.typeathon.infra.node.Node;
import dev.typeathon.ui.access.Secrets;
import dev.typeathon.ui.access.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** The classic evening, played by bots and by whoever joins them. */
public final class DemoTournament {
    private static final List<String> TEAMS = List.of("Foxes", "Owls", "Whales");
    private static final List<String> ANIMALS =
            List.of("sloth", "newt", "panda", "koala", "goose", "llama", "badger", "puffin", "lynx");

    /** Slow enough for a newcomer to reach the final. */
    private static final int SLOWEST_WPM = 24;

    private static final int WPM_APART = 5;
    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(5);
    private static final long JOIN_EVERY_MILLIS = 2_000;
    private static final long LOBBY_MILLIS = 20_000;

    private final Node node;
    private final Consumer<String> out;
    private final List<Bot> bots = new ArrayList<>();

    private DemoTournament(Node node, Consumer<String> out) {
        this.node = node;
        this.out = out;
        ANIMALS.forEach(animal -> bots.add(Bot.register(node, "bot-" + animal)));
    }

    /** @param out hears the addresses of each evening; those of the first, before this returns */
    public static void start(Node node, Consumer<String> out) {
        var demo = new DemoTournament(node, out);
        String first = demo.announce();
        Background.start("bot-host", () -> demo.run(first));
    }

    private String announce() {
        TournamentPlan classic = TournamentPlan.classicEvening();
        Site site = node.part(Site.class);
        String code = node.part(TournamentAdministration.class)
                .create(
                        new TournamentPlan(classic.name(), TEAMS, !site.membersOnly(), true, classic.stages()),
                        List.of(),
                        "operator");
        String url = site.url() + "/tournaments/" + code;
        out.accept("Watch the tournament on its projector: " + url + "/projector");
        out.accept("Join in, at any stage: " + url);
        return code;
    }

    /** A later evening waits for a person, so the store does not grow under a demo that is left running. */
    private void run(String first) throws IOException, InterruptedException {
        try (var operator = HttpConnection.withToken(
                node.localUrl(), node.part(Secrets.class).operatorToken())) {
            for (String code = first; ; code = announce()) {
                var host = new DemoHost(operator, code, this::play);
                join(code);
                if (!code.equals(first)) {
                    host.awaitMorePlayersThan(bots.size());
                }
                Thread.sleep(LOBBY_MILLIS);
                host.runEvening();
                out.accept("That tournament is over. The next one begins when someone joins it.");
            }
        }
    }

    private void join(String code) throws IOException, InterruptedException {
        for (int index = 0; index < bots.size(); index++) {
            try (HttpConnection connection = bots.get(index).connectTo(node)) {
                connection
                        .post("/api/tournaments/" + code + "/join", Map.of("team", TEAMS.get(index % TEAMS.size())))
                        .success();
            }
            Thread.sleep(JOIN_EVERY_MILLIS);
        }
    }

    private void play(String contest) {
        for (int index = 0; index < bots.size(); index++) {
            Bot bot = bots.get(index);
            int wpm = SLOWEST_WPM + index * WPM_APART;
            Background.start(bot.name(), () -> play(bot, wpm, contest));
        }
    }

    private void play(Bot bot, int wpm, String code) throws IOException, InterruptedException {
        String path = "/api/contests/" + code;
        var random = new Random();
        try (HttpConnection connection = bot.connectTo(node)) {
            JsonNode contest = connection.get(path).success();
            if (!contest.has("you")) {
                return;
            }
            switch (GameKind.valueOf(contest.get("game").asText().toUpperCase(Locale.ROOT))) {
                case TYPING -> Racer.race(node, bot, path, wpm, random);
                case BOMB -> new Defuser(connection, new Fingers(wpm, random)).play(code);
                case TRIVIA ->
                    new QuizPlayer(connection, random, LONGEST_THOUGHT, new QuizPlayer.Observer() {}).play(path);
            }
        }
    }
}
