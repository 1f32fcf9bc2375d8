package dev.typeathon.ui.tournaments;

import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.tournaments.TournamentAdministration;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.tournaments.TournamentList;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.OpenTo;
import dev.typeathon.ui.access.Site;
import dev.typeathon.ui.api.BodyLimit;
import dev.typeathon.ui.api.Required;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Making and running tournaments. Each stage is run through its contest's routes. */
@RestController
@RequestMapping("/api/tournaments")
@OpenTo(Audience.ORGANISERS)
class TournamentAdminRoutes {
    /** @param pack in place of the one that the stage was laid out with */
    record NextStage(@Nullable Integer stage, @Nullable String pack) {}

    record TableHiding(@Nullable Boolean hidden) {}

    record TableReveal(@Nullable Integer rank) {}

    private final TournamentAdministration administration;
    private final Tournaments tournaments;
    private final TournamentList list;
    private final Classes classes;
    private final Site site;

    TournamentAdminRoutes(
            TournamentAdministration administration,
            Tournaments tournaments,
            TournamentList list,
            Classes classes,
            Site site) {
        this.classes = classes;
        this.administration = administration;
        this.tournaments = tournaments;
        this.list = list;
        this.site = site;
    }

    @PostMapping
    @BodyLimit(kilobytes = 512) // Each stage may have an organiser's own text.
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Lay out a tournament of up to 20 stages.")
    TournamentOverview create(@RequestBody TournamentOrder order, Caller caller) {
        List<SchoolClass> entered = order.classIds().stream()
                .map(id -> classes.runBy(caller.staff(), id))
                .toList();
        String code = administration.create(order.plan(entered), entered, caller.author());
        return tournaments.read(code, state -> TournamentOverview.of(state, caller, site));
    }

    @GetMapping
    @Operation(summary = "All tournaments, the latest first.")
    Paged<TournamentList.Entry> list(
            @RequestParam(required = false) @Nullable Integer limit,
            @RequestParam(required = false) @Nullable Integer offset) {
        return list.all(Paging.of(limit, offset));
    }

    @PostMapping("/{code}/next")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Open a stage, with all whom it admits already joined. Opening it again changes nothing.")
    void next(@PathVariable String code, @RequestBody NextStage next, Caller caller) {
        administration.open(
                tournaments.idOf(code), Required.field("stage", next.stage()), next.pack(), caller.author());
    }

    @PostMapping("/{code}/hide")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Hide the overall table from all but organisers, or show it again.")
    void hide(@PathVariable String code, @RequestBody TableHiding hiding, Caller caller) {
        administration.hide(tournaments.idOf(code), Required.field("hidden", hiding.hidden()), caller.author());
    }

    @PostMapping("/{code}/reveal")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Reveal a hidden table from one rank down. Rank 1 ends the hiding.")
    void reveal(@PathVariable String code, @RequestBody TableReveal reveal, Caller caller) {
        administration.reveal(tournaments.idOf(code), Required.field("rank", reveal.rank()), caller.author());
    }

    @DeleteMapping("/{code}/players/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a player from a tournament and all its stages. They cannot join it again.")
    void remove(@PathVariable String code, @PathVariable String name, Caller caller) {
        administration.remove(tournaments.idOf(code), name, caller.author());
    }
}
