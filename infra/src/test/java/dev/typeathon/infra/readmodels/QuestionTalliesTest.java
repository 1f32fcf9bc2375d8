package dev.typeathon.infra.readmodels;

import static dev.typeathon.infra.readmodels.MadeUpTrivia.typed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.players.PlayerEvent.GuestClaimed;
import dev.typeathon.infra.readmodels.MadeUpTrivia.Turn;
import dev.typeathon.query.questions.Figures;
import dev.typeathon.query.questions.QuestionTallies;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class QuestionTalliesTest {
    private static final Question PERU = typed("The capital of Peru?", "Lima");
    private static final Question CHILE = typed("The capital of Chile?", "Santiago");

    @AutoClose
    private final EmbeddedServer server = new EmbeddedServer();

    @AutoClose
    private final MongoConnection connection = new MongoConnection(server.uri());

    private final MadeUpLog log = new MadeUpLog();
    private final MadeUpTrivia trivia = new MadeUpTrivia(log);
    private final ReadSide live = new ReadSide(connection.database(), log).catchUp();
    private final String ada = log.register("Ada");
    private final String bob = log.register("Bob");

    @Test
    void wrongAnswersAreGroupedByCaseAndSpacingAndShownAsMostOftenTyped() {
        for (String answer : List.of("La  Paz", " La\u00a0Paz ", "la paz", "LaPaz", "$a.b", "x".repeat(301), "Lima")) {
            trivia.play(ada, new Turn(PERU, answer));
        }
        assertThat(figures(PERU)).isEqualTo("7 asked, 1 right [La Paz 3, $a.b 1, LaPaz 1]");
    }

    @Test
    void twoPlayersAreAskedOnceAndAQuestionThatWasLeftOpenIsNotAsked() {
        trivia.leave(ada, List.of(new Turn(PERU, "Quito", "Lima")), CHILE);
        trivia.play(ada, new Turn(PERU));
        assertThat(figures(PERU)).isEqualTo("2 asked, 1 right [Quito 1]");
        assertThat(figures(CHILE)).isEqualTo("0 asked, 0 right []");
    }

    @Test
    void correctedAnswersKeepTheFiguresAndAnotherTextOrPictureDoesNot() {
        trivia.play(ada, new Turn(PERU, "Quito"), new Turn(oddOneOut("Mars", "Rome", "Olso"), "Rome"));

        assertThat(figures(typed(PERU.text(), "Quito"))).isEqualTo("1 asked, 0 right [Quito 1]");
        assertThat(figures(oddOneOut("Mars", "Rome", "Oslo"))).isEqualTo("1 asked, 0 right []");
        assertThat(figures(typed("Peru's capital?", "Lima"))).startsWith("0 asked");
        assertThat(figures(
                        new Question(PERU.text(), PERU.answers(), List.of(), new Media("1".repeat(64), "image/png"))))
                .startsWith("0 asked");
    }

    @Test
    void clickedQuestionsThatShareATextAreToldApartByTheirChoices() {
        Question cities = oddOneOut("Mars", "Rome", "Oslo");
        Question fruit = oddOneOut("Leek", "Pear", "Plum");
        trivia.play(ada, new Turn(cities, "Mars"), new Turn(fruit, "Pear"));

        assertThat(figures(cities, fruit)).isEqualTo("1 asked, 1 right []");
        assertThat(figures(oddOneOut("Pear", "Plum", "Leek"), cities)).isEqualTo("1 asked, 0 right []");
    }

    @Test
    void aQuizCountsEachPlayerAndWhatItsHostAccepts() {
        String cyd = log.register("Cyd");
        List<String> room = List.of(ada, bob, cyd);
        String quiz = trivia.quiz(List.of(PERU, CHILE), room);
        Map<String, String> answers = Map.of(ada, "Lyma", bob, "Quito");
        trivia.judge(quiz, 1, room, answers, List.of());
        assertThat(figures(PERU)).isEqualTo("3 asked, 0 right [Lyma 1, Quito 1]");

        log.append(quiz, new PlayerWithdrawn(cyd));
        trivia.judge(quiz, 1, room, answers, List.of("Lyma"));
        trivia.judge(quiz, 2, room, Map.of(), List.of());
        assertThat(figures(PERU)).isEqualTo("3 asked, 1 right [Quito 1]");
        assertThat(figures(CHILE)).isEqualTo("2 asked, 0 right []");

        log.append(quiz, new PlayerRemoved(bob, "operator"));
        assertThat(figures(PERU)).isEqualTo("2 asked, 1 right []");
    }

    @Test
    void erasureLeavesNoTypedText() {
        trivia.play("g-ada", new Turn(PERU, "secret one"));
        log.append(ada, new GuestClaimed(ada, "g-ada"));
        trivia.review(trivia.play(ada, new Turn(PERU, "secret two")), ada, false);
        trivia.judge(trivia.quiz(List.of(PERU), List.of(ada)), 1, List.of(ada), Map.of(ada, "secret three"), List.of());
        trivia.play(bob, new Turn(PERU, "Quito"));
        assertThat(live.catchUp().dump().toString()).contains("secret one", "secret two", "secret three");

        log.erase(ada, "g-ada");

        assertThat(figures(PERU)).isEqualTo("1 asked, 0 right [Quito 1]");
        assertThat(live.dump().toString()).doesNotContain("secret", ada);
    }

    @Test
    void rarerAnswersMoveUpWhenAllThatWereListedHaveGone() {
        for (int answer = 100; answer < 200; answer++) {
            trivia.play(ada, new Turn(PERU, "a" + answer));
        }
        trivia.play(bob, new Turn(PERU, "Quito"));
        assertThat(figures(PERU)).contains("a124").doesNotContain("a125", "Quito");
        assertThat(live.shelf("question-tallies").find().into(new ArrayList<>()).toString())
                .doesNotContain("a150");

        log.erase(ada);

        assertThat(figures(PERU)).isEqualTo("1 asked, 0 right [Quito 1]");
    }

    @Test
    void anErasureThatIsTooLargeForOneCommitRebuilds() {
        // Each of these questions' tallies takes 43 KB, and a commit 5 MB.
        List<Question> questions = IntStream.range(0, 125)
                .mapToObj(number -> typed("Q" + number, "A"))
                .toList();
        String[] longAnswers = IntStream.range(0, 50)
                .mapToObj(number -> number + "\u4e00".repeat(285))
                .toArray(String[]::new);
        questions.forEach(question -> trivia.play(bob, new Turn(question, longAnswers)));
        trivia.play(
                ada, questions.stream().map(question -> new Turn(question, "A")).toArray(Turn[]::new));
        ReadSide side = new ReadSide(connection.database(), log).catchUp();
        String before = side.generations.inService().orElseThrow().name();

        log.erase(ada);
        side.catchUp();

        assertThat(side.catchUp().generations.inService().orElseThrow().name()).isNotEqualTo(before);
        assertThat(describe(side, questions.get(0), List.of())).startsWith("1 asked, 0 right");
    }

    private static Question oddOneOut(String right, String... wrong) {
        return new Question("Which is the odd one out?", List.of(right), List.of(wrong), null);
    }

    /** Checks that a rebuild gives the same. */
    private String figures(Question question, Question... others) {
        List<Question> edition =
                Stream.concat(Stream.of(question), Stream.of(others)).toList();
        String figures = describe(live.catchUp(), question, edition);
        assertThat(describe(new ReadSide(connection.database(), log).catchUp(), question, edition))
                .isEqualTo(figures);
        return figures;
    }

    private static String describe(ReadSide side, Question question, List<Question> edition) {
        Figures figures = Objects.requireNonNull(new QuestionTallies(side.models)
                .of(MadeUpTrivia.PACK.toUpperCase(Locale.ROOT), List.of(question), edition)
                .get(question));
        List<String> wrong = figures.wrong().stream()
                .map(answer -> answer.text() + " " + answer.count())
                .toList();
        return "%d asked, %d right %s".formatted(figures.asked(), figures.right(), wrong);
    }
}
