package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.contests.ContestCommand;
import dev.typeathon.command.contests.ContestCommand.StopRound;
import dev.typeathon.command.fairplay.Verdict;
import dev.typeathon.command.players.Erase;
import dev.typeathon.command.players.PlayerCommand;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.ContestEvent.AttemptJudged;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Window;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Mark;
import dev.typeathon.query.contests.Phase;
import dev.typeathon.query.contests.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Keys, stops, deadlines, reviews, erasures and crashes, in any order. */
class FinalMeansFinalTest {
    private static final List<String> NAMES = List.of("ada", "bob", "cyd", "dot");
    private static final int STEPS = 70;

    @Property(tries = 20, seed = "12", shrinking = ShrinkingMode.OFF)
    void theResultIsTheSameAfterARebuildAndChangesOnlyByADecision(@ForAll long seed) {
        var random = new Random(seed);
        Window window = random.nextInt(4) == 0 ? new Window(Venue.START, Venue.START.plusSeconds(60)) : null;
        TextRequest text = random.nextBoolean() ? Venue.TIMED : Venue.SENTENCE;
        try (var venue = new Venue(text, 1 + random.nextInt(2), window, NAMES.toArray(String[]::new))) {
            var evening = new Evening(venue, random);
            for (int step = 0; step < STEPS; step++) {
                Optional<List<String>> before = finalRanking(venue);
                boolean decision = evening.step();
                if (decision) {
                    evening.perhapsCrash();
                    venue.react();
                } else if (before.isPresent()) {
                    assertThat(finalRanking(venue)).as("step %d", step).isEqualTo(before);
                }
            }
            venue.organiser.close(venue.id, "operator");
            holdsAfterARebuild(venue.pass(20));
            Statistics.collect(
                    "late results",
                    venue.recorded(AttemptJudged.class).stream().anyMatch(judged -> judged.ruling() == Ruling.LATE),
                    "revised",
                    venue.recorded(Decided.class).size() > 1);
        }
        Statistics.coverage(
                seen -> seen.check("late results", true, "revised", true).count(count -> count >= 3));
    }

    private static void holdsAfterARebuild(Venue venue) {
        List<Standing> standings = venue.ask(ContestState::standings);
        long head = venue.store.log().head();

        assertThat(venue.replayReactions().ask(ContestState::standings)).isEqualTo(standings);
        assertThat(venue.store.log().head())
                .as("reactions that run again record nothing")
                .isEqualTo(head);
        List<Standing> placed =
                standings.stream().filter(line -> line.rank() != null).toList();
        assertThat(placed).extracting(line -> line.best().wpm()).isSortedAccordingTo(Comparator.reverseOrder());
        for (Standing line : standings) {
            Optional<Double> best = line.attempts().stream()
                    .map(Standing.Try::wpm)
                    .filter(Objects::nonNull)
                    .max(Double::compare);
            assertThat(Optional.ofNullable(line.best()).map(Mark::wpm)).isEqualTo(best);
            line.attempts()
                    .forEach(used -> assertThat(Audit.faultIn(venue.store.log().stream(used.game())))
                            .isEmpty());
        }
        if (venue.phase() == Phase.FINISHED) {
            List<Decided> decisions = venue.recorded(Decided.class);
            assertThat(decisions.get(decisions.size() - 1).places())
                    .extracting(place -> place.gameIn(venue.id, GameKind.TYPING))
                    .isEqualTo(placed.stream().map(line -> line.best().game()).toList());
        }
    }

    private static Optional<List<String>> finalRanking(Venue venue) {
        return venue.ask(state -> Optional.of(state)
                .filter(same -> same.phase() == Phase.FINISHED)
                .map(same -> same.standings().stream()
                        .filter(line -> line.rank() != null)
                        .map(line -> line.best().game())
                        .toList()));
    }

    /** Does one thing at a time, whether or not it is allowed. */
    private record Evening(Venue venue, Random random) {
        /** Returns whether it was something that may change a final result. */
        boolean step() {
            String name = NAMES.get(random.nextInt(NAMES.size()));
            boolean decision = random.nextInt(5) == 0;
            try {
                if (decision) {
                    decide(name);
                } else {
                    play(name);
                }
                return decision;
            } catch (Refusal refused) {
                return false;
            }
        }

        void perhapsCrash() {
            if (random.nextBoolean()) {
                venue.crashAfter(random.nextInt(2));
            }
        }

        private void play(String name) {
            switch (random.nextInt(14)) {
                case 0, 1 -> venue.race(NAMES.stream().filter(this::hasATurn).toArray(String[]::new));
                case 2 -> venue.begin(name);
                case 3 -> venue.send(new StopRound(venue.id, ContestCommand.WHICHEVER, "operator"));
                case 4 -> venue.crash(random.nextInt(40));
                case 5 -> venue.crashAfter(random.nextInt(2));
                case 6 -> venue.skip(random.nextInt(12));
                case 7, 8 -> venue.skip(random.nextInt(12)).react();
                default -> type(name);
            }
        }

        private boolean hasATurn(String name) {
            return venue.turnOf(name).filter(turn -> turn.attemptsLeft() > 0).isPresent();
        }

        /** Each game has its own speed, so that a batch repeats the keys of the one before. */
        private void type(String name) {
            if (venue.gameOf(name) != null) {
                int wpm = name.equals("dot")
                        ? 350
                        : 50 + Math.floorMod(venue.gameOf(name).hashCode(), 50);
                venue.type(name, wpm, random.nextBoolean() ? 15_000 : random.nextInt(6_000));
            }
        }

        private void decide(String name) {
            boolean hasGame = venue.gameOf(name) != null
                    && venue.store.log().firstOf(venue.gameOf(name)).isPresent();
            int what = random.nextInt(12);
            if (what < 4 && hasGame) {
                venue.review(name, List.of(Verdict.values()).get(random.nextInt(3)));
            } else if (what < 7 && hasGame) {
                venue.decideLate(name, random.nextInt(4) > 0);
            } else if (what == 7) {
                venue.organiser.grant(venue.id, name, "operator");
            } else if (what == 8 && random.nextBoolean()) {
                venue.organiser.remove(venue.id, name, "operator");
            } else if (what == 8) {
                venue.send(new Erase(Actor.of(Venue.idOf(name))));
            } else {
                venue.send(new PlayerCommand.SetSuspended(Venue.idOf(name), random.nextInt(3) == 0));
            }
        }
    }
}
