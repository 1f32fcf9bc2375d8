package dev.typeathon.command.fairplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.MemoryLog;
import dev.typeathon.command.typing.Playing;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameReviewsTest {
    private final MemoryLog log = new MemoryLog();
    private final GameReviews reviews = new GameReviews(log.commands(), log);

    @Test
    void aFinishedGameIsVoidedAndRestoredBesideItsOwnStream() {
        String game = stored(Playing.play("go").keys("go"));
        List<LoggedEvent> before = log.stream(game);

        assertThat(reviews.decide(game, Verdict.VOID, "p-org", "A script.").counts())
                .isFalse();
        assertThat(reviews.decide(game, Verdict.RESTORE, "p-org", "No script.").counts())
                .isTrue();

        assertThat(log.stream(ReviewEvent.streamOf(game))).hasSize(2);
        assertThat(log.stream(game)).isEqualTo(before);
    }

    @Test
    void onlyAFinishedGameCanBeReviewed() {
        String running = stored(Playing.play("go").keys("g"));

        assertThatThrownBy(() -> reviews.decide(running, Verdict.VOID, "p-org", "Why not."))
                .hasMessageContaining("finished");
        for (String other : List.of("t-none", "p-org")) {
            assertThatThrownBy(() -> reviews.decide(other, Verdict.VOID, "p-org", "Why not."))
                    .hasMessage("There is no game with this id.");
        }
    }

    private String stored(Playing game) {
        log.append(game.stream());
        return game.stream().get(0).stream();
    }
}
