package dev.typeathon.query.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.games.Game;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BombProjectionTest {
    private static final Deck DECK = new Deck(List.of(), List.of("everything"));

    private final BombProjection projection = new BombProjection();

    @Test
    void theBoardHasTheBestScoreAndItsGame() {
        assertThat(scores(finished("b-1", 9, 3, true), finished("b-2", 20, 7, true), finished("b-3", 20, 6, true)))
                .containsExactly(new Score("bomb", null, 20, 7, 3, Map.of("defused", 7, "game", "b-2")));
    }

    @Test
    void theBestOfTheWeekIsOfRankedGamesOnly() {
        BombTally tally =
                fold(finished("b-1", 9, 3, true), finished("b-2", 90, 20, false), finished("b-3", 5, 2, true));

        assertThat(projection.slices(tally, projection.scores(tally).get(0)).all())
                .map(slice -> slice.ofWeek().on("bomb", null))
                .containsExactly(new Score("bomb", null, 9, 3, 2, Map.of("defused", 3, "game", "b-1")));
    }

    @Test
    void aNegativeScoreCanBeTheBest() {
        assertThat(scores(finished("b-1", -4, 1, true)))
                .extracting(Score::value)
                .containsExactly(-4.0);
    }

    @Test
    void aGameThatIsNotRankedIsOnNoBoard() {
        assertThat(scores(finished("b-1", 90, 20, false))).isEmpty();
    }

    @Test
    void aGameThatIsLeftWithoutTypingCountsNowhere() {
        var left = new BombEvent.Abandoned("p-1", "left", new BombResult(0, 0, 40), "");

        assertThat(project("b-1", new BombEvent.KeyPressed(0, 40, "pause", BombKeyOutcome.CONTROL), left))
                .isEmpty();
        assertThat(project("b-2", new BombEvent.KeyPressed(0, 40, "e", BombKeyOutcome.RIGHT), left))
                .hasValueSatisfying(game -> assertThat(game.counts()).isFalse());
    }

    private List<Score> scores(Ending... endings) {
        return projection.scores(fold(endings));
    }

    private BombTally fold(Ending... endings) {
        List<Game<BombRun>> games = Arrays.stream(endings)
                .map(ending -> project(ending.game(), ending.event()).orElseThrow())
                .toList();
        return projection.fold(projection.empty(), games);
    }

    private Optional<Game<BombRun>> project(String game, BombEvent... events) {
        var started = new BombEvent.Started("p-1", "english", DECK, Position.START, null, null, 1);
        List<LoggedEvent> stream = Stream.concat(Stream.of(started), Arrays.stream(events))
                .map(event -> new LoggedEvent(1, game, 0, Instant.EPOCH, event))
                .toList();
        return projection.project(stream.get(events.length), stream);
    }

    private static Ending finished(String game, int score, int defused, boolean ranked) {
        return new Ending(game, new BombEvent.Finished("p-1", 0, new BombResult(score, defused, 0), ranked, ""));
    }

    private record Ending(String game, BombEvent event) {}
}
