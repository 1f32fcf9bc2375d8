package dev.typeathon.infra.faults;

import static dev.typeathon.infra.tournaments.ApiTournament.admitting;
import static dev.typeathon.infra.tournaments.ApiTournament.raceNamed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.infra.contests.QuizRoom;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.tournaments.ApiTournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Players at both nodes who all move at once, in a quiz and a tournament that the death of the first node interrupts. */
final class Crowd {
    private static final int SIZE = 24;
    private static final int NO_HURRY = 600;

    private final Server first;
    private final Server second;
    private final List<Api> players;
    private final QuizRoom quiz;
    private final ApiTournament cup;

    Crowd(Server first, Server second) {
        this.first = first;
        this.second = second;
        players = IntStream.range(0, SIZE)
                .mapToObj(seat -> (seat % 2 == 0 ? first : second).newPlayer("fan"))
                .toList();
        quiz = new QuizRoom(second.operator(), QuizRoom.TYPED, NO_HURRY);
        var stages = List.of(raceNamed("Heat"), admitting(Map.of("top", 2, "of", List.of(1)), raceNamed("Final")));
        cup = ApiTournament.create(second.operator(), Map.of("name", "Cup", "stages", stages));
    }

    void playUntilTheSecondBets() {
        atOnce(each(quiz::join));
        quiz.start();
        atOnce(each(player -> quiz.bet(player, 1, players.indexOf(player) + 1L).expect(200)));
        atOnce(each(player -> quiz.answer(player, 1, "Lima").expect(200)));
        assertThat(quiz.seenBy(first.api()).at("/spread/0/count").asInt()).isEqualTo(SIZE);
        assertThat(quiz.seenBy(first.api())).isEqualTo(quiz.seenBy(second.api()));
        quiz.next(1).expect(204);
        atOnce(each(player -> quiz.bet(player, 2, 100).expect(200)));
    }

    /** Both nodes open the heat while the crowd joins. Returns its route. */
    String runTheHeat() {
        var requests = new ArrayList<>(each(player -> cup.join(player, null)));
        requests.addAll(SIZE / 2, List.of(() -> cupAt(first).open(1), () -> cup.open(1)));
        atOnce(requests);
        String heat = cup.open(1);
        assertThat(second.api().get(heat).json().get("players").asInt()).isEqualTo(SIZE);
        cup.race(heat, players.get(1), players.get(3), players.get(5));
        return heat;
    }

    void finishAtTheSecondNode() {
        atOnce(each(player -> quiz.answer(player.at(second.url()), 2, "Quito").expect(200)));
        quiz.next(2).expect(204);
        assertThat(quiz.standings())
                .isEqualTo(IntStream.rangeClosed(1, SIZE)
                        .mapToObj(rank -> rank + " " + players.get(SIZE - rank).name() + " " + (901 + SIZE - rank))
                        .toList());
        cup.race(cup.open(2), players.get(3), players.get(1));
    }

    void hasItsPointsOnceAtBothNodes() {
        for (ApiTournament node : List.of(cup, cupAt(first))) {
            Api.eventually()
                    .untilAsserted(() -> assertThat(node.standings()
                                    .get("players")
                                    .valueStream()
                                    .limit(4)
                                    .map(row -> row.get("points").asInt()))
                            .containsExactly(180, 180, 60, 0));
            assertThat(node.standings().at("/players/0/name").asText())
                    .isEqualTo(players.get(3).name());
        }
        assertThat(second.operator().get("/api/export/events.jsonl").text().lines())
                .filteredOn(event -> event.contains(TournamentIds.ofCode(cup.code())))
                .filteredOn(event ->
                        event.contains("tournament.points-awarded") || event.contains("tournament.stage-opened"))
                .hasSize(4);
    }

    private ApiTournament cupAt(Server node) {
        return new ApiTournament(node.operator(), cup.code());
    }

    private List<Runnable> each(Consumer<Api> move) {
        return players.stream()
                .<Runnable>map(player -> () -> move.accept(player))
                .toList();
    }

    private static void atOnce(List<Runnable> requests) {
        requests.stream()
                .map(request -> CompletableFuture.runAsync(request, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
