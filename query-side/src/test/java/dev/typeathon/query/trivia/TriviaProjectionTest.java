package dev.typeathon.query.trivia;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaResult;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.games.Game;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TriviaProjectionTest {
    private final TriviaProjection projection = new TriviaProjection();

    @Test
    void eachPackHasItsOwnBoardBesideTheOneOfAll() {
        TriviaTally tally = fold(
                finished("music", true, 1_500L), finished("music", true, 900L), finished("computing", true, 4_000L));

        assertThat(projection.scores(tally))
                .extracting(Score::pack, Score::value, Score::games)
                .containsExactly(tuple(null, 4_000.0, 3), tuple("computing", 4_000.0, 1), tuple("music", 1_500.0, 2));
    }

    @Test
    void aBoardOfTheWeekHasTheSameGamesAsItsWholeBoard() {
        TriviaTally tally =
                fold(finished("music", true, 900L), finished("music", false, 7_000L), ranked("tiny", 5, 32_000));

        assertThat(projection.scores(tally))
                .map(entry -> projection.slices(tally, entry).all().stream()
                        .map(slice -> slice.ofWeek().value())
                        .toList())
                .containsExactly(List.of(900.0), List.of(900.0), List.of(32_000.0));
    }

    @Test
    void aPackOfFewerThanTenQuestionsIsRankedOnlyOnItsOwnBoard() {
        TriviaTally tally = fold(finished("music", true, 900L), ranked("tiny", 5, 32_000));

        assertThat(projection.scores(tally))
                .extracting(Score::pack, Score::value, Score::games)
                .containsExactly(tuple(null, 900.0, 1), tuple("music", 900.0, 1), tuple("tiny", 32_000.0, 1));
    }

    @Test
    void aPackThatHasGrownBringsOnlyItsLongGamesToTheBoardOfAll() {
        TriviaTally tally = fold(ranked("class", 5, 32_000), ranked("class", 10, 900));

        assertThat(projection.scores(tally))
                .extracting(Score::pack, Score::value, score -> score.details().get("questions"))
                .containsExactly(tuple(null, 900.0, 10), tuple("class", 32_000.0, 5));
    }

    @Test
    void aGameOfAnotherLengthSetsTheBestBalanceButNoScore() {
        TriviaTally tally = fold(finished("music", false, 64_000L));

        assertThat(tally.best()).isEqualTo(new BestBalance("music", 64_000, "q-1", 1));
        assertThat(projection.scores(tally)).isEmpty();
    }

    @Test
    void aGameForTwoIsNobodysBest() {
        assertThat(fold(finished("music", false, 5_000L, 10L))).isEqualTo(new TriviaTally(1, null, List.of()));
    }

    @Test
    void anAbandonedGameIsListedOnlyIfItHadAMoveAndNeverCounts() {
        var end = new TriviaEvent.Abandoned("p-ada", "silent", new TriviaResult(List.of(2_000L), null, 1, 0), "");

        assertThat(project("music", 10, end)).isEmpty();
        assertThat(fold(project("music", 10, new TriviaEvent.BetLocked(5, 0, 1), end)
                        .orElseThrow()))
                .isEqualTo(projection.empty());
    }

    @Test
    void pastTwoHundredPacksTheLowestBalanceMakesRoom() {
        TriviaTally tally = projection.fold(
                projection.empty(),
                IntStream.rangeClosed(1, 201)
                        .mapToObj(number -> ranked("pack-" + number, 10, number))
                        .toList());

        assertThat(tally.ranked()).extracting(BestBalance::balance).hasSize(200).doesNotContain(1L);
    }

    @SafeVarargs
    private TriviaTally fold(Game<PlayedQuiz>... games) {
        TriviaTally tally = projection.empty();
        for (Game<PlayedQuiz> game : games) {
            tally = projection.fold(tally, List.of(game));
        }
        return tally;
    }

    private Game<PlayedQuiz> finished(String pack, boolean ranked, Long... balances) {
        var result = new TriviaResult(List.of(balances), null, 10, 5);
        return project(pack, 10, new TriviaEvent.Finished("p-ada", "last-question", result, ranked, ""))
                .orElseThrow();
    }

    private Game<PlayedQuiz> ranked(String pack, int questions, long balance) {
        var result = new TriviaResult(List.of(balance), null, questions, questions);
        return project(pack, questions, new TriviaEvent.Finished("p-ada", "last-question", result, true, ""))
                .orElseThrow();
    }

    private Optional<Game<PlayedQuiz>> project(String pack, int questions, TriviaEvent... afterStart) {
        var picture = new Media("0".repeat(64), "image/png");
        var start = new TriviaEvent.Started(
                "p-ada",
                pack,
                new Host(picture, picture, picture),
                picture,
                1,
                1_000,
                null,
                questions,
                true,
                Instant.EPOCH,
                List.of(),
                1);
        var stream = new ArrayList<LoggedEvent>();
        Stream.concat(Stream.of(start), Stream.of(afterStart))
                .forEach(event ->
                        stream.add(new LoggedEvent(stream.size() + 1, "q-1", stream.size(), Instant.EPOCH, event)));
        return projection.project(stream.get(afterStart.length), stream);
    }
}
