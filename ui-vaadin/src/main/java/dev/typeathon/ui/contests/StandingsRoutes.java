package dev.typeathon.ui.contests;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.command.rosters.PupilAccounts;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.query.Paging;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.Mark;
import dev.typeathon.query.contests.Outcome;
import dev.typeathon.query.contests.Standing;
import dev.typeathon.query.contests.Tally;
import dev.typeathon.query.export.Csv;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.api.Downloads;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A contest's standings, as JSON and as CSV. */
@RestController
@RequestMapping("/api/contests/{code}")
@OpenTo(Audience.EVERYONE)
class StandingsRoutes {
    /** @param fullName from a roster, for whoever holds the contest and may know it */
    record StandingsRow(
            @JsonUnwrapped Standing standing, @Nullable String fullName) {}

    /** @param yours the caller's own line, on whichever page it stands */
    record Standings(
            List<StandingsRow> rows, int total, @Nullable Standing yours) {}

    private final Contests contests;
    private final Accounts accounts;
    private final PupilAccounts pupils;
    private final Site site;

    StandingsRoutes(Contests contests, Accounts accounts, PupilAccounts pupils, Site site) {
        this.pupils = pupils;
        this.contests = contests;
        this.accounts = accounts;
        this.site = site;
    }

    @GetMapping("/standings")
    @Operation(summary = "Everyone's place and score: WPM, a bomb score or chips.")
    Standings standings(
            @PathVariable String code,
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset,
            Caller caller) {
        Paging paging = Paging.of(limit, offset);
        List<Standing> all = contests.read(code, ContestState::standings);
        Optional<Function<Account, String>> fullNames = fullNames(code, caller);
        List<StandingsRow> rows = paging.cut(all).stream()
                .map(line -> new StandingsRow(line, fullName(line, fullNames)))
                .toList();
        Optional<Standing> own =
                all.stream().filter(line -> caller.is(line.player())).findFirst();
        return new Standings(rows, all.size(), own.orElse(null));
    }

    @GetMapping("/standings.csv")
    @Operation(summary = "The standings for a spreadsheet. Full names are filled in for whoever holds it.")
    void csv(@PathVariable String code, Caller caller, HttpServletResponse response) throws IOException {
        List<Standing> all = contests.read(code, ContestState::standings);
        Optional<Function<Account, String>> fullNames = fullNames(code, caller);
        Terms terms = contests.glance(code, ContestState::setup);
        String file = "standings-%s.csv".formatted(terms.code());
        Csv csv = Csv.forSpreadsheets(Downloads.begin(response, Downloads.CSV, file));
        csv.row(
                "rank",
                "name",
                "full name",
                "wpm",
                "accuracy",
                "finished",
                "attempts",
                "awaiting review",
                "replay",
                "score");
        for (Standing line : all) {
            Optional<Mark> best = Optional.ofNullable(line.best());
            csv.row(
                    line.rank(),
                    line.name(),
                    fullName(line, fullNames),
                    best.map(Mark::wpm).orElse(null),
                    best.map(Mark::accuracy).orElse(null),
                    best.map(Mark::finishedAt).orElse(null),
                    line.attempts().size(),
                    line.attempts().stream()
                            .filter(used -> used.outcome() == Outcome.PENDING)
                            .count(),
                    replayOf(line, terms).map(path -> site.url() + path).orElse(null),
                    Optional.ofNullable(line.tally())
                            .<Number>map(Tally::score)
                            .or(line::figure)
                            .orElse(null));
        }
        csv.flush();
    }

    /** A quiz has one replay for all who have a place in it. */
    private static Optional<String> replayOf(Standing line, Terms terms) {
        return line.bestGame()
                .map(game -> "/games/" + game)
                .or(() -> Optional.ofNullable(line.rank()).map(rank -> Contests.pathOf(terms.code()) + "/replay"));
    }

    private Optional<Function<Account, String>> fullNames(String code, Caller caller) {
        return caller.asStaff()
                .filter(staff -> contests.glance(code, caller::holds))
                .map(pupils::fullNamesFor);
    }

    private @Nullable String fullName(Standing line, Optional<Function<Account, String>> fullNames) {
        return fullNames
                .flatMap(names -> accounts.withId(line.player()).map(names))
                .filter(name -> !name.isEmpty())
                .orElse(null);
    }
}
