package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.LogPage;
import dev.typeathon.query.store.Generation;
import dev.typeathon.query.store.RebuildProgress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rebuilder and the projector have a thread each, so either may be given a page that the other has overtaken. */
class RebuilderTest {
    private static final OptionalLong NO_TOKEN = OptionalLong.empty();

    private final MadeUpLog log = new MadeUpLog();
    private final SetClock clock = new SetClock();
    private ReadModelHome home;
    private LiveProjector projector;
    private Rebuilder rebuilder;
    private String old;

    @BeforeEach
    void askForARebuildBesideAGenerationInService(@TempDir Path data) {
        home = new ReadModelHome(null, data, "ours", log);
        projector = new LiveProjector(home, log, clock);
        rebuilder = projector.rebuilder();
        log.register("ada");
        projector.resumeAt(NO_TOKEN, log.head());
        rebuilder.accept(nextPageToRebuild());
        old = serving();
        clock.pass(Duration.ofMinutes(1));
        home.models().rebuild();
    }

    @AfterEach
    void close() {
        projector.close();
        home.close();
    }

    @Test
    void aNewGenerationDoesNotTakeOverWhileTheOldOneIsAhead() {
        LogPage readEarlier = nextPageToRebuild();
        log.register("bo");
        projector.accept(nextPageToProject());

        rebuilder.accept(readEarlier);
        assertThat(serving()).isEqualTo(old);

        rebuilder.accept(nextPageToRebuild());
        assertThat(serving()).isNotEqualTo(old);
        assertThat(projector.position(NO_TOKEN)).isEqualTo(log.head());
    }

    @Test
    void aPageReadForTheOldGenerationDoesNotCountTwiceInTheNew() {
        log.play(log.register("bo"), 50, 90);
        LogPage readEarlier = nextPageToProject();
        rebuilder.accept(nextPageToRebuild());
        var side = new ReadSide(home.database(), log, "ours");
        var rebuilt = side.dump();

        projector.accept(readEarlier);

        assertThat(side.dump()).isEqualTo(rebuilt);
    }

    @Test
    void aNodeThatHasLostTheProjectorStopsRebuilding() {
        LogPage readEarlier = nextPageToRebuild();
        projector.released();

        rebuilder.accept(readEarlier);

        assertThat(serving()).isEqualTo(old);
        assertThat(rebuilder.resumeAt(NO_TOKEN, log.head())).isEmpty();
    }

    @Test
    void aPageThatCannotBeReadFailsTheRebuildAndChangesNothing() {
        nextPageToRebuild();

        rebuilder.failed(new IllegalStateException("The event at 1 is damaged."));

        assertThat(home.models().latestRebuild().map(RebuildProgress::fault)).hasValue("The event at 1 is damaged.");
        assertThat(serving()).isEqualTo(old);
    }

    @Test
    void theProjectorPausesOnlyAfterGamesHaveEndedTogether() {
        String bo = log.register("bo");
        log.play(bo, 50, 90);
        projector.accept(nextPageToProject());
        log.play(bo, 50, 90);
        log.play(bo, 50, 90);
        projector.accept(nextPageToProject());

        assertThat(projector.resumeAt(NO_TOKEN, log.head())).isEmpty();
        clock.pass(Duration.ofMillis(350));
        assertThat(projector.resumeAt(NO_TOKEN, log.head())).hasValue(log.head());
    }

    private LogPage nextPageToRebuild() {
        return pageAfter(rebuilder.resumeAt(NO_TOKEN, log.head()).orElseThrow());
    }

    private LogPage nextPageToProject() {
        return pageAfter(projector.resumeAt(NO_TOKEN, log.head()).orElseThrow());
    }

    private LogPage pageAfter(long position) {
        return new LogPage(position, log.head(), log.head(), log.outcomesBetween(position, log.head()));
    }

    private String serving() {
        return home.models().read(Generation::name);
    }
}
