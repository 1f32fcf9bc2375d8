package dev.typeathon.infra.readmodels;

import static dev.typeathon.infra.readmodels.MadeUpTrivia.typed;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.infra.readmodels.MadeUpTrivia.Turn;
import dev.typeathon.query.questions.Figures;
import dev.typeathon.query.questions.QuestionTallies;
import dev.typeathon.query.questions.WrongAnswer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Compares the questions' figures with a plain count of the answers that were given. */
class QuestionTalliesPropertyTest {
    private static final List<Question> QUESTIONS = List.of(typed("One?", "right"), typed("Two?", "right"));
    private static final int STEPS = 250;

    /** @param source the game or the quiz */
    private record Given(String source, String player, Question question, String text, boolean right) {}

    private record Game(String id, String player) {}

    @Property(tries = 8, seed = "20261231", shrinking = ShrinkingMode.OFF)
    void figuresEqualAPlainCountWhenLiveRestartedAndRebuilt(@ForAll long seed) {
        try (var server = new EmbeddedServer();
                var connection = new MongoConnection(server.uri())) {
            var season = new Season(new Random(seed));
            ReadSide live = new ReadSide(connection.database(), season.log).catchUp();
            for (int step = 1; step <= STEPS; step++) {
                season.step();
                if (step % 25 == 0) {
                    live = new ReadSide(connection.database(), season.log, live.installation).catchUp();
                    season.check(live);
                }
            }
            season.check(new ReadSide(connection.database(), season.log).catchUp());
        }
    }

    private static final class Season {
        private final MadeUpLog log = new MadeUpLog();
        private final MadeUpTrivia trivia = new MadeUpTrivia(log);
        private final Random random;
        private final List<String> players = new ArrayList<>();
        private final List<Game> games = new ArrayList<>();
        private final List<Given> given = new ArrayList<>();
        private final Set<String> voided = new HashSet<>();

        Season(Random random) {
            this.random = random;
            IntStream.range(0, 3).forEach(seat -> players.add(newPlayer()));
        }

        void step() {
            int dice = random.nextInt(100);
            if (dice < 2) {
                erase(any(players));
            } else if (dice < 17 && !games.isEmpty()) {
                review(any(games));
            } else if (dice < 35) {
                quiz();
            } else {
                play(any(players));
            }
        }

        void check(ReadSide side) {
            Map<Question, Figures> figures =
                    new QuestionTallies(side.models).of(MadeUpTrivia.PACK, QUESTIONS, QUESTIONS);
            for (Question question : QUESTIONS) {
                List<Given> counted = given.stream()
                        .filter(one -> one.question.equals(question) && !voided.contains(one.source))
                        .toList();
                Map<String, Long> wrong = counted.stream()
                        .filter(one -> !one.right)
                        .collect(groupingBy(Given::text, TreeMap::new, counting()));
                List<WrongAnswer> commonest = wrong.entrySet().stream()
                        .map(answer -> new WrongAnswer(answer.getKey(), answer.getValue()))
                        .sorted(Comparator.comparingLong(answer -> -answer.count()))
                        .limit(25)
                        .toList();
                assertThat(figures.get(question))
                        .isEqualTo(new Figures(
                                counted.size(),
                                counted.stream().filter(Given::right).count(),
                                commonest));
            }
        }

        private void play(String player) {
            List<Turn> turns = QUESTIONS.stream()
                    .map(question -> new Turn(question, answer()))
                    .toList();
            String game = random.nextBoolean()
                    ? trivia.play(player, turns.toArray(Turn[]::new))
                    : trivia.leave(player, turns, QUESTIONS.get(0));
            games.add(new Game(game, player));
            for (Turn turn : turns) {
                String text = turn.answers().get(0);
                given.add(new Given(game, player, turn.question(), text, text.equals("right")));
            }
        }

        private void quiz() {
            Question question = any(QUESTIONS);
            String quiz = trivia.quiz(List.of(question), players);
            var answers = new TreeMap<String, String>();
            players.forEach(player -> answers.put(player, answer()));
            var right = new ArrayList<>(List.of("right"));
            trivia.judge(quiz, 1, players, answers, right);
            if (random.nextInt(3) == 0) {
                String removed = any(players);
                log.append(quiz, new PlayerRemoved(removed, "operator"));
                right.add(answers.get(any(players)));
                trivia.judge(quiz, 1, players, answers, right);
                answers.remove(removed);
            }
            answers.forEach((player, text) -> given.add(new Given(quiz, player, question, text, right.contains(text))));
        }

        private void review(Game game) {
            boolean restored = voided.remove(game.id);
            if (!restored) {
                voided.add(game.id);
            }
            trivia.review(game.id, game.player, restored);
        }

        private void erase(String player) {
            log.erase(player);
            games.removeIf(game -> game.player.equals(player));
            given.removeIf(one -> one.player.equals(player));
            players.set(players.indexOf(player), newPlayer());
        }

        private String newPlayer() {
            return log.register("player" + log.head());
        }

        /** A few are common, and there are more rare ones than a question's document lists. */
        private String answer() {
            return random.nextInt(6) == 0 ? "right" : "wrong " + random.nextInt(1 + random.nextInt(300));
        }

        private <T> T any(List<T> items) {
            return items.get(random.nextInt(items.size()));
        }
    }
}
