package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.fairplay.ReviewGame;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.NicknameJoin;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.command.tournaments.TournamentEntry;
import dev.typeathon.command.tournaments.TournamentPlan;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent.PointsAwarded;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.query.tournaments.LiveTournaments;
import dev.typeathon.query.tournaments.Table;
import dev.typeathon.query.tournaments.TournamentPhase;
import dev.typeathon.query.tournaments.TournamentState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** A tournament on a real store, through races, revisions and crashes in any order. */
class TournamentStandingsTest {
    private static final String OPERATOR = "operator";
    private static final List<String> NAMES = List.of("ada", "bob", "cyd", "dot", "eve", "fay", "gus", "hal");
    private static final List<Integer> POINTS = List.of(100, 80, 60, 50, 45, 40, 36, 32);
    private static final Format SENTENCE =
            new Format(GameKind.TYPING, "custom", null, null, null, null, null, "the cat sat", null, null);
    private static final int AWARD_POINTS = 2;

    @Property(tries = 10, seed = "14", shrinking = ShrinkingMode.OFF)
    void theTableIsWhatTheStagesResultsGiveAndARebuildGivesTheSame(@ForAll long seed) {
        try (var venue = new Venue(Venue.SENTENCE, 1, null, NAMES.toArray(String[]::new))) {
            var evening = new Evening(venue, new Random(seed));
            for (int stage = 1; stage <= 4; stage++) {
                evening.play(stage);
                for (int revision = 0; revision < 3; revision++) {
                    evening.revise();
                    evening.mustMatchItsStages();
                }
            }
            Table table = evening.table();
            long head = venue.store.log().head();
            venue.replayReactions();

            assertThat(venue.store.log().head())
                    .as("reactions that run again record nothing")
                    .isEqualTo(head);
            assertThat(evening.table()).isEqualTo(table);
            Statistics.collect(evening.awards() > 5 && table.players().get(0).points() > 100);
        }
        Statistics.coverage(revised -> revised.check(true).count(count -> count >= 5));
    }

    @Test
    void theNextStageNeedNotWaitForAnyReaction() {
        try (var venue = new Venue(Venue.SENTENCE, 1, null, NAMES.toArray(String[]::new))) {
            var evening = new Evening(venue, new Random(1));
            evening.open(1);
            venue.race("ada", "bob").skip(5);
            venue.type("ada", 60, 5_000);
            venue.type("bob", 90, 5_000);

            evening.open(2);

            assertThat(evening.table().players()).extracting(Table.Row::name).startsWith("bob", "ada");
            venue.react();
            assertThat(evening.awards()).isEqualTo(1);
        }
    }

    @Test
    void aStageForWhichNobodyQualifiedEndsByItself() {
        try (var venue = new Venue(Venue.SENTENCE, 1, null, NAMES.toArray(String[]::new))) {
            var evening = new Evening(venue, new Random(1));
            for (int stage = 1; stage <= 3; stage++) {
                evening.open(stage);
                venue.organiser.close(venue.id, OPERATOR);
            }
            evening.open(4);
            venue.react();

            assertThat(evening.ask(TournamentState::phase)).isEqualTo(TournamentPhase.FINISHED);
        }
    }

    private static final class Evening {
        private final Venue venue;
        private final Random random;
        private final LiveTournaments followed;
        private final String id;
        private final List<String> contests = new ArrayList<>();
        private final List<Played> played = new ArrayList<>();

        private record Played(String contest, String game) {}

        Evening(Venue venue, Random random) {
            this.venue = venue;
            this.random = random;
            followed = newNode();
            id = TournamentIds.ofCode(organiser()
                    .create(
                            new TournamentPlan(
                                    "Cup",
                                    List.of("Owls", "Larks"),
                                    false,
                                    false,
                                    List.of(
                                            new Stage("Heat", SENTENCE, null),
                                            new Stage("Owls' heat", SENTENCE, Admit.ofTeams(List.of("Owls"))),
                                            new Stage("Heat", SENTENCE, null),
                                            new Stage("Final", SENTENCE, Admit.best(2, List.of(1, 3))))),
                            List.of(),
                            OPERATOR));
            var entry = new TournamentEntry(
                    venue.commands, new NicknameJoin(venue.commands, venue.store.accounts()), false);
            NAMES.forEach(name -> entry.join(id, Venue.idOf(name), teamOf(name), List.of()));
        }

        void open(int stage) {
            organiser().open(id, stage, null, OPERATOR);
            venue.id = ContestIds.ofCode(ask(state -> state.contestOf(stage)).orElseThrow());
            contests.add(venue.id);
        }

        /** Some miss the race, and some are late with their keys. */
        void play(int stage) {
            open(stage);
            List<String> racers = venue.ask(ContestState::names).stream()
                    .filter(name -> random.nextInt(8) > 0)
                    .toList();
            Map<Boolean, List<String>> late =
                    racers.stream().collect(Collectors.partitioningBy(name -> random.nextInt(5) == 0));
            if (!racers.isEmpty()) {
                venue.race(racers.toArray(String[]::new)).skip(5);
                late.get(false).forEach(this::type);
                venue.stop().react();
                late.get(true).forEach(this::type);
                racers.forEach(name -> played.add(new Played(venue.id, venue.gameOf(name))));
            }
            venue.organiser.close(venue.id, OPERATOR);
        }

        /** Makes one of an organiser's later decisions, if it is allowed, and perhaps crashes on the way to its points. */
        void revise() {
            String name = NAMES.get(random.nextInt(NAMES.size()));
            Played game = played.get(random.nextInt(played.size()));
            try {
                switch (random.nextInt(10)) {
                    case 0, 1, 2, 3 -> review(game.game());
                    case 4 -> letALateResultCount();
                    case 5 -> venue.organiser.remove(game.contest(), name, OPERATOR);
                    case 6 -> organiser().remove(id, name, OPERATOR);
                    case 7 -> venue.send(new Erase(Actor.of(Venue.idOf(name))));
                    default -> venue.send(new PlayerCommand.SetSuspended(Venue.idOf(name), random.nextBoolean()));
                }
            } catch (Refusal notAllowed) {
                // Then the table must be as it was.
            }
            if (random.nextBoolean()) {
                venue.crashAfter(0).crashAfter(AWARD_POINTS);
            }
            venue.react();
        }

        /** Works the table out from the contests' own standings, with nothing of the tournament's rules. */
        void mustMatchItsStages() {
            var places = new HashMap<String, List<Integer>>();
            for (String contest : contests) {
                venue.id = contest;
                List<String> ranking = venue.ranking();
                ranking.forEach(name ->
                        places.computeIfAbsent(name, first -> new ArrayList<>()).add(ranking.indexOf(name) + 1));
            }
            Function<String, Integer> points = name -> places.get(name).stream()
                    .mapToInt(place -> POINTS.get(place - 1))
                    .sum();
            // Places have one digit, so their text sorts as they do.
            Function<String, String> bestFirst = name ->
                    places.get(name).stream().sorted().map(String::valueOf).collect(Collectors.joining());
            Table table = table();
            List<Table.Row> rows =
                    table.players().stream().filter(Table.Row::placed).toList();

            assertThat(rows)
                    .extracting(Table.Row::name)
                    .containsExactlyInAnyOrderElementsOf(places.keySet())
                    .isSortedAccordingTo(Comparator.comparing(points).reversed().thenComparing(bestFirst));
            assertThat(rows).allSatisfy(row -> {
                assertThat(row.rank()).isEqualTo(rows.indexOf(row) + 1);
                assertThat(row.points()).isEqualTo(points.apply(row.name()));
                assertThat(row.stages()).extracting(Table.Result::place).isEqualTo(places.get(row.name()));
            });
            assertThat(table.teams())
                    .hasSize(2)
                    .isSortedAccordingTo(
                            Comparator.comparing(Table.TeamRow::points).reversed())
                    .allSatisfy(team -> assertThat(team.points())
                            .isEqualTo(places.keySet().stream()
                                    .filter(name -> teamOf(name).equals(team.name()))
                                    .map(points)
                                    .sorted(Comparator.reverseOrder())
                                    .limit(5)
                                    .reduce(0, Integer::sum)));
        }

        Table table() {
            return ask(state -> state.table(true));
        }

        long awards() {
            return venue.store.log().stream(id).stream()
                    .filter(logged -> logged.event() instanceof PointsAwarded)
                    .count();
        }

        /** Asks the node that has followed all along, and checks that one that has just started agrees. */
        <R> R ask(Function<TournamentState, R> query) {
            venue.skip(1);
            R answer = followed.glance(id, query).orElseThrow();
            assertThat(newNode().glance(id, query)).contains(answer);
            return answer;
        }

        private void type(String name) {
            venue.type(name, 50 + random.nextInt(70), 5_000);
        }

        private void review(String game) {
            List<LoggedEvent> events = venue.store.log().stream(game);
            if (!events.isEmpty()) {
                boolean voided = ReviewStatus.of(events, venue.store.log()) == ReviewStatus.VOIDED;
                venue.send(ReviewGame.of(events, voided ? Verdict.RESTORE : Verdict.VOID, OPERATOR, "I watched."));
            }
        }

        private void letALateResultCount() {
            venue.react();
            for (String contest : contests) {
                venue.id = contest;
                venue.ask(ContestState::lateResults).stream()
                        .limit(1)
                        .forEach(late -> venue.organiser.decideLateResult(
                                contest, late.game(), true, "The wifi failed.", OPERATOR));
            }
        }

        private static String teamOf(String name) {
            return NAMES.indexOf(name) < 6 ? "Owls" : "Larks";
        }

        private LiveTournaments newNode() {
            return new LiveTournaments(venue.store.log(), new LiveContests(venue.store.log(), venue), venue);
        }

        private TournamentAdministration organiser() {
            return new TournamentAdministration(venue.commands, venue.store.accounts(), random, false);
        }
    }
}
