package dev.typeathon.ui.tournaments;

import com.vaadin.flow.router.Route;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.query.contests.Standing;
import dev.typeathon.query.tournaments.Table;
import dev.typeathon.query.tournaments.TournamentPhase;
import dev.typeathon.query.tournaments.TournamentState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.certificates.Certificate;
import dev.typeathon.ui.certificates.Certificate.StageResult;
import dev.typeathon.ui.certificates.CertificatePage;
import dev.typeathon.ui.frame.Frame;
import dev.typeathon.ui.frame.Listed;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code /tournaments/{code}/certificates[/{name}]}. */
@Route(value = "tournaments/:code/certificates/:name?", layout = Frame.class)
@OpenTo(Audience.MEMBERS)
public final class TournamentCertificatesView extends CertificatePage {
    /** @param lines by player */
    private record Played(
            String code, String name, GameKind game, Optional<Instant> endedAt, Map<String, Standing> lines) {
        static Played of(ContestState contest) {
            return new Played(
                    contest.setup().code(),
                    contest.name(),
                    contest.setup().game(),
                    contest.endedAt(),
                    contest.standings().stream().collect(Collectors.toMap(Standing::player, line -> line)));
        }

        String scoreOf(String player) {
            Standing line = lines.get(player);
            return line == null ? "" : Certificate.scoreOf(game, line);
        }

        String replayOf(String player) {
            return Certificate.replayOf(
                    code, Optional.ofNullable(lines.get(player)).flatMap(Standing::bestGame));
        }
    }

    private final transient Tournaments tournaments;
    private final transient LiveContests contests;

    TournamentCertificatesView(Tournaments tournaments, LiveContests contests, Accounts accounts, Site site) {
        super(accounts, site);
        this.tournaments = tournaments;
        this.contests = contests;
    }

    @Override
    protected Awards awards(String code, Caller caller) {
        Optional<Table> result = tournaments.read(
                code,
                state -> Optional.of(state.table(caller.organiser()))
                        .filter(table -> state.phase() == TournamentPhase.FINISHED)
                        .filter(table -> caller.organiser() || !table.hidden()));
        return new Awards(
                tournaments.glance(code, TournamentState::name),
                Tournaments.pathOf(tournaments.glance(code, TournamentState::code)),
                result.map(table -> certificates(table, stagesOf(code))),
                "They are ready once the last stage has its result, and the table has been revealed.");
    }

    private List<Played> stagesOf(String code) {
        List<String> codes = tournaments.glance(
                code,
                state -> IntStream.rangeClosed(1, state.stage())
                        .mapToObj(stage -> state.contestOf(stage).orElseThrow())
                        .toList());
        return codes.stream()
                .map(contest ->
                        contests.read(ContestIds.ofCode(contest), Played::of).orElseThrow())
                .toList();
    }

    private static List<Certificate> certificates(Table table, List<Played> stages) {
        List<Table.Row> placed =
                table.players().stream().filter(Table.Row::placed).toList();
        return stages.stream()
                .flatMap(stage -> stage.endedAt().stream())
                .max(Comparator.naturalOrder())
                .map(end -> placed.stream()
                        .map(row -> certificate(row, placed.size(), stages, end))
                        .toList())
                .orElse(List.of());
    }

    /** The replay is that of the player's best place, and of the latest stage among equals. */
    private static Certificate certificate(Table.Row row, int of, List<Played> stages, Instant end) {
        Table.Result best = row.stages().stream()
                .reduce((earlier, later) -> later.place() <= earlier.place() ? later : earlier)
                .orElseThrow();
        List<StageResult> results = row.stages().stream()
                .map(result -> {
                    Played stage = stages.get(result.stage() - 1);
                    return new StageResult(stage.name(), result.place(), stage.scoreOf(row.player()), result.points());
                })
                .toList();
        return new Certificate(
                row.player(),
                row.name(),
                row.rank(),
                of,
                Listed.count(row.points(), "points"),
                row.team(),
                results,
                end,
                stages.get(best.stage() - 1).replayOf(row.player()));
    }
}
