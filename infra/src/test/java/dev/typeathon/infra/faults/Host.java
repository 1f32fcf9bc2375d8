package dev.typeathon.infra.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.infra.bots.Typist.Played;
import dev.typeathon.infra.contests.QuizRoom;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Server;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An organiser who holds quizzes and tournaments for the same three players, and notes what was acknowledged. */
final class Host {
    private static final int PLAYERS = 3;
    private static final int QUESTIONS = 2;
    private static final int NO_HURRY = 600;
    /** A round lasts a second for each character, and must outlast any outage. */
    private static final String TEXT = "quince " + "medlar".repeat(90);
    /** Leaving the last word ends the game. */
    private static final String TYPED = "quince x ";

    private final Api organiser;
    private final List<Api> players;
    private final String pack;
    private final Retries requests;
    private final Random random;

    /** They register at the server, and play at the address. */
    Host(Server server, String url, Retries requests, Random random) {
        organiser = server.newOrganiser("host").at(url);
        players = Stream.generate(() -> server.newPlayer("rival").at(url))
                .limit(PLAYERS)
                .toList();
        pack = QuizRoom.publish(server.operator(), QuizRoom.CLICKED);
        this.requests = requests;
        this.random = random;
    }

    HeldQuiz holdQuiz() throws InterruptedException {
        String code = create("/api/contests", quiz());
        for (Api player : players) {
            requests.post(player, contest(code) + "/join", Map.of());
        }
        return playQuiz(code);
    }

    /** A race and a quiz, in which the first player is one team and the others another. */
    HeldTournament holdTournament() throws InterruptedException {
        var race = Map.of("name", "Heat", "game", "typing", "mode", "custom", "text", TEXT);
        String code = create(
                "/api/tournaments",
                Map.of("name", "Cup", "teams", List.of("Owls", "Larks"), "stages", List.of(race, quiz())));
        String route = "/api/tournaments/" + code;
        var teams = new LinkedHashMap<String, String>();
        for (Api player : players) {
            teams.put(player.name(), teams.isEmpty() ? "Owls" : "Larks");
            requests.post(player, route + "/join", Map.of("team", teams.get(player.name())));
        }
        return new HeldTournament(code, teams, playRace(open(route, 1)), playQuiz(open(route, 2)));
    }

    private Map<String, Object> quiz() {
        return Map.of("name", "Quiz", "game", "trivia", "pack", pack, "questions", QUESTIONS, "seconds", NO_HURRY);
    }

    /** If a crash takes the reply, the one that was created is left unplayed. */
    private String create(String route, Map<String, ?> order) throws InterruptedException {
        return requests.post(organiser, route, order).get("code").asText();
    }

    private String open(String tournament, int stage) throws InterruptedException {
        requests.post(organiser, tournament + "/next", Map.of("stage", stage));
        return requests.get(organiser, tournament)
                .at("/stages/%d/contest".formatted(stage - 1))
                .asText();
    }

    private HeldQuiz playQuiz(String code) throws InterruptedException {
        String trivia = contest(code) + "/trivia";
        requests.postOnce(organiser, contest(code) + "/start", Map.of());
        var moves = new ArrayList<HeldQuiz.Move>();
        for (int number = 1; number <= QUESTIONS; number++) {
            var round = new LinkedHashMap<Api, HeldQuiz.Move>();
            for (Api player : players) {
                // The last digit of the first bet is the player's own, so that no two end with the same chips.
                long amount = 10L * random.nextInt(1, 20) + (number == 1 ? round.size() + 1 : 0);
                boolean right = random.nextBoolean();
                round.put(player, new HeldQuiz.Move(player.name(), number, amount, right ? "Jupiter" : "Mars", right));
                requests.post(player, trivia + "/bets", Map.of("number", number, "amount", amount));
            }
            for (Api player : players) {
                requests.post(
                        player,
                        trivia + "/answers",
                        Map.of("number", number, "text", round.get(player).answer()));
            }
            requests.post(organiser, trivia + "/next", Map.of("number", number));
            moves.addAll(round.values());
        }
        return new HeldQuiz(code, moves);
    }

    /** Returns each player's game, the winner's first. */
    private Map<String, Played> playRace(String code) throws InterruptedException {
        String route = contest(code);
        var winnerFirst = new ArrayList<>(players);
        Collections.shuffle(winnerFirst, random);
        requests.postOnce(organiser, route + "/start", Map.of());
        var games = new ArrayList<String>();
        for (Api player : winnerFirst) {
            games.add(requests.post(player, route + "/attempts", Map.of())
                    .get("game")
                    .asText());
        }
        var played = new LinkedHashMap<String, Played>();
        for (Api player : winnerFirst) {
            String game = games.get(played.size());
            List<Key> keys = new ApiTypist(player, 150).keys(TYPED, 400 + 200L * played.size());
            long end = keys.get(keys.size() - 1).millis();
            awaitContest(route, contest -> contest.get("clock").asLong() >= end);
            JsonNode receipt = requests.post(player, "/api/games/" + game + "/input", new KeyBatch(0, keys, null));
            played.put(player.name(), new Played(game, keys, receipt));
        }
        acceptFlaggedGames(route);
        awaitContest(route, contest -> contest.get("phase").asText().equals("finished"));
        return played;
    }

    /** An outage can get a game flagged for its late keys, and the result then waits for a review. */
    private void acceptFlaggedGames(String route) throws InterruptedException {
        awaitContest(route, contest -> contest.get("phase").asText().matches("review|finished"));
        for (JsonNode attempt : requests.get(organiser, route + "/standings").findParents("outcome")) {
            if (attempt.get("outcome").asText().equals("pending")) {
                requests.postOnce(
                        organiser,
                        "/api/games/" + attempt.get("game").asText() + "/review",
                        Map.of("decision", "accept", "reason", "The server was away."));
            }
        }
    }

    private void awaitContest(String route, Predicate<JsonNode> condition) throws InterruptedException {
        JsonNode contest;
        do {
            contest = requests.get(organiser, route);
        } while (!condition.test(contest));
    }

    private static String contest(String code) {
        return "/api/contests/" + code;
    }
}
