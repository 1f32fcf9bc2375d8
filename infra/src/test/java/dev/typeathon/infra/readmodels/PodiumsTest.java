package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.ContestEvent.Renamed;
import dev.typeathon.events.contests.ContestEvent.Reopened;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.tournaments.Stage;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentEvent.PointsAwarded;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.PlayerTotal;
import dev.typeathon.events.tournaments.TournamentEvent.TableHidden;
import dev.typeathon.events.tournaments.TournamentEvent.TableRevealed;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.query.tournaments.Podium;
import dev.typeathon.query.tournaments.Podiums;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PodiumsTest {
    private static final String OPERATOR = "operator";
    private static final String CUP = TournamentIds.ofCode("ZCUP");

    @AutoClose
    private final EmbeddedServer server = new EmbeddedServer();

    @AutoClose
    private final MongoConnection connection = new MongoConnection(server.uri());

    private final MadeUpLog log = new MadeUpLog();
    private final ReadSide live = new ReadSide(connection.database(), log).catchUp();

    @Test
    void theBestThreeOfAContestFollowItsRevisions() {
        contest("c-a", decided("ada", "bob", "cyd", "dot"));
        assertThat(podiumsOf("cyd")).containsExactly("Race 3");
        assertThat(podiumsOf("dot")).isEmpty();

        append("c-a", decided("bob", "cyd", "dot"), new Renamed("Sprint", OPERATOR));
        assertThat(podiumsOf("ada")).isEmpty();
        assertThat(podiumsOf("dot")).containsExactly("Sprint 3");

        append("c-a", new Reopened(2));
        assertThat(podiumsOf("bob")).isEmpty();
    }

    @Test
    void aRaceAmongFriendsAndACancelledContestHaveNone() {
        contest("c-a", new RaceHosted("ada"), decided("ada"));
        contest("c-b", decided("ada"), new Cancelled(OPERATOR), decided("ada"));

        assertThat(podiumsOf("ada")).isEmpty();
    }

    @Test
    void aTournamentCountsOnceItIsFinishedAndAsFarAsItIsRevealed() {
        var stage = new Stage("Race", Format.bomb(null), null);
        append(
                CUP,
                new TournamentEvent.Created("ZCUP", "Cup", List.of(), false, false, List.of(stage, stage), OPERATOR),
                new PointsAwarded(1, List.of()),
                new Ranked(List.of(new PlayerTotal("ada", 100), new PlayerTotal("bob", 80)), List.of()));
        contest("c-a", new Staged("ZCUP", 1), decided("ada"));
        assertThat(podiumsOf("ada")).containsExactly("Race 1 in Cup");

        append(CUP, new TableHidden(OPERATOR), new PointsAwarded(2, List.of()));
        assertThat(podiumsOf("bob")).isEmpty();

        append(CUP, new TableRevealed(2, OPERATOR));
        assertThat(podiumsOf("bob")).containsExactly("Cup 2");
        assertThat(podiumsOf("ada")).hasSize(1);

        append(CUP, new TableRevealed(1, OPERATOR));
        assertThat(podiumsOf("ada")).containsExactly("Cup 1", "Race 1 in Cup");
    }

    @Test
    void aPlayerKeepsTheLatestThousand() {
        IntStream.range(0, 1_000).forEach(number -> contest("c-" + number, decided("bob", "ada")));
        contest("c-last", decided("ada"));

        assertThat(podiumsOf("ada")).hasSize(1_000).startsWith("Race 1");
    }

    private void contest(String stream, DomainEvent... events) {
        append(
                stream,
                new ContestEvent.Created(
                        "CDFHJK", "Race", TypingMode.TIMED, MadeUpLog.THIRTY_SECONDS, 1, null, false, OPERATOR));
        append(stream, events);
    }

    private void append(String stream, DomainEvent... events) {
        Stream.of(events).forEach(event -> log.append(stream, event));
    }

    private static Decided decided(String... players) {
        return new Decided(
                Stream.of(players).map(player -> new AttemptId(player, 1)).toList());
    }

    /** Checks that a rebuild gives the same. */
    private List<String> podiumsOf(String player) {
        List<Podium> podiums = live.catchUp().models.read(documents -> Podiums.of(player, documents));
        List<Podium> rebuilt = new ReadSide(connection.database(), log)
                .catchUp()
                .models
                .read(documents -> Podiums.of(player, documents));
        assertThat(rebuilt).isEqualTo(podiums);
        return podiums.stream()
                .map(podium -> podium.name() + " " + podium.place()
                        + (podium.stageOf() == null ? "" : " in " + podium.stageOf()))
                .toList();
    }
}
