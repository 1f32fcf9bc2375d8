package dev.typeathon.ui.contests;

import dev.typeathon.command.Actor;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.contests.ContestList;
import dev.typeathon.query.contests.ContestList.Status;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.tournaments.TournamentList;
import dev.typeathon.query.tournaments.TournamentPhase;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The contests, races and tournaments that a person is in. A stage goes under its tournament. */
@Component
class OwnContests {
    private static final int MOST_LISTED = 100;

    /**
     * @param kind {@code contest}, {@code race} or {@code tournament}
     * @param game none for a tournament
     * @param path that of its page
     */
    record OwnContest(
            String kind,
            String code,
            String name,
            @Nullable GameKind game,
            Status status,
            Instant createdAt,
            String path) {
        static OwnContest of(String kind, ContestList.Entry contest) {
            return new OwnContest(
                    kind,
                    contest.code(),
                    contest.name(),
                    contest.game(),
                    contest.status(),
                    contest.createdAt(),
                    Contests.pathOf(contest.code()));
        }

        static OwnContest of(TournamentList.Entry tournament) {
            Status status = tournament.phase() == TournamentPhase.FINISHED ? Status.FINISHED : Status.OPEN;
            return new OwnContest(
                    "tournament",
                    tournament.code(),
                    tournament.name(),
                    null,
                    status,
                    tournament.createdAt(),
                    "/tournaments/" + tournament.code());
        }
    }

    private final ReadModels models;
    private final TournamentList tournaments;

    OwnContests(ReadModels models, TournamentList tournaments) {
        this.models = models;
        this.tournaments = tournaments;
    }

    /** Those without a result first, and then the latest first. */
    List<OwnContest> of(Actor person) {
        List<String> ids =
                Stream.concat(Stream.of(person.id()), person.guests().stream()).toList();
        List<OwnContest> contests = models.readFresh(documents -> Stream.concat(
                        ContestList.contestsOf(documents, ids).stream().map(entry -> OwnContest.of("contest", entry)),
                        ContestList.racesOf(documents, ids).stream().map(entry -> OwnContest.of("race", entry)))
                .toList());
        return Stream.concat(
                        contests.stream(),
                        tournaments.of(person.id(), MOST_LISTED).stream().map(OwnContest::of))
                .sorted(Comparator.comparing((OwnContest own) -> own.status() != Status.OPEN)
                        .thenComparing(OwnContest::createdAt, Comparator.reverseOrder()))
                .limit(MOST_LISTED)
                .toList();
    }
}
