package dev.typeathon.ui.tournaments;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.query.Paging;
import dev.typeathon.query.export.Csv;
import dev.typeathon.query.tournaments.Table;
import dev.typeathon.query.tournaments.TournamentState;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.api.Downloads;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A tournament's overall table, as JSON and as CSV. */
@RestController
@RequestMapping("/api/tournaments/{code}")
@OpenTo(Audience.EVERYONE)
class TableRoutes {
    /** @param fullName from a roster, and only for organisers */
    record NamedRow(@JsonUnwrapped Table.Row row, @Nullable String fullName) {}

    /**
     * @param total the rows that the caller may see, on all pages
     * @param yours the caller's own row, on whichever page it stands
     */
    record OverallStandings(
            List<NamedRow> players,
            List<Table.TeamRow> teams,
            boolean hidden,
            int unrevealed,
            int total,
            Table.@Nullable Row yours) {}

    private final Tournaments tournaments;
    private final Accounts accounts;

    TableRoutes(Tournaments tournaments, Accounts accounts) {
        this.tournaments = tournaments;
        this.accounts = accounts;
    }

    @GetMapping("/standings")
    @Operation(summary = "Players' and teams' points. With public=true, an organiser sees what everyone sees.")
    OverallStandings standings(
            @PathVariable String code,
            @RequestParam(name = "public", defaultValue = "false") boolean asPublic,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(Objects.requireNonNullElse(limit, Paging.MAX_LIMIT), offset);
        boolean organiser = caller.organiser() && !asPublic;
        Table table = tournaments.read(code, state -> state.table(organiser));
        return new OverallStandings(
                paging.cut(table.players()).stream()
                        .map(row -> new NamedRow(row, organiser ? fullName(row) : null))
                        .toList(),
                table.teams(),
                table.hidden(),
                table.unrevealed(),
                table.players().size(),
                caller.account().map(Account::id).flatMap(table::rowOf).orElse(null));
    }

    @GetMapping("/standings.csv")
    @Operation(
            summary =
                    "The players for a spreadsheet, each with their team's result. Full names are filled in for organisers.")
    void csv(
            @PathVariable String code,
            @RequestParam(name = "public", defaultValue = "false") boolean asPublic,
            Caller caller,
            HttpServletResponse response)
            throws IOException {
        boolean organiser = caller.organiser() && !asPublic;
        Table table = tournaments.read(code, state -> state.table(organiser));
        int stages = tournaments.glance(code, state -> state.stages().size());
        String file = "standings-%s.csv".formatted(tournaments.glance(code, TournamentState::code));
        Csv csv = Csv.forSpreadsheets(Downloads.begin(response, Downloads.CSV, file));
        var heading =
                new ArrayList<>(List.of("rank", "name", "full name", "team", "points", "team rank", "team points"));
        for (int stage = 1; stage <= stages; stage++) {
            heading.addAll(List.of("stage %d place".formatted(stage), "stage %d points".formatted(stage)));
        }
        csv.row(heading);
        for (Table.Row row : table.players()) {
            csv.row(cells(row, organiser ? fullName(row) : null, table.teams(), stages));
        }
        csv.flush();
    }

    private static List<@Nullable Object> cells(
            Table.Row row, @Nullable String fullName, List<Table.TeamRow> teams, int stages) {
        Optional<Table.TeamRow> team =
                teams.stream().filter(each -> each.name().equals(row.team())).findFirst();
        List<@Nullable Object> cells = new ArrayList<>();
        cells.add(row.rank());
        cells.add(row.name());
        cells.add(fullName);
        cells.add(row.team());
        cells.add(row.points());
        cells.add(team.map(Table.TeamRow::rank).orElse(null));
        cells.add(team.map(Table.TeamRow::points).orElse(null));
        IntStream.rangeClosed(1, stages).forEach(stage -> {
            Optional<Table.Result> result =
                    row.stages().stream().filter(each -> each.stage() == stage).findFirst();
            cells.add(result.map(Table.Result::place).orElse(null));
            cells.add(result.map(Table.Result::points).orElse(null));
        });
        return cells;
    }

    private @Nullable String fullName(Table.Row row) {
        return accounts.fullNameOf(row.player()).orElse(null);
    }
}
